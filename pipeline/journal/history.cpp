#include "pipeline/journal/history.hpp"

#include "pipeline/formats/rule_changes.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/knowledge/settings.hpp"

namespace vedette {

RecordedDay::RecordedDay(std::shared_ptr<const DayRecord> record, bool revealed)
    : record_(std::move(record)), revealed_(revealed) {}

int RecordedDay::number() const {
    return record_->position.clock.day;
}

std::vector<Audience> RecordedDay::audiences() const {
    std::vector<Audience> all{Audience::umpire(), Audience::the_public()};
    for (const Side& side : record_->campaign->theatre->sides) {
        all.push_back(Audience::of(side.key));
    }
    for (const auto& [key, player] : record_->position.players) {
        all.push_back(Audience::of(player));
    }
    return all;
}

View RecordedDay::view(const Audience& audience) const {
    const Rulebook& rules = record_->campaign->rules;
    const Settings today = rules.on_day(number());
    View view = make_view({record_->campaign->theatre, today, record_->position, record_->events, revealed_}, audience);
    if (number() > 1 && record_->earlier_campaign) {
        add_rule_changes(view, record_->earlier_campaign->rules.on_day(number() - 1), today, number());
    }
    add_rule_changes(view, today, rules.on_day(number() + 1), number() + 1);
    return view;
}

History::History(const Path& folder) : History(folder, std::make_shared<const Journal>(folder)) {}

History::History(const Path& folder, std::shared_ptr<const Journal> journal) : journal_(std::move(journal)) {
    if (const auto& latest = journal_->latest()) {
        const int day = latest->position.clock.day;
        journal_->for_each_day(
            day, day, [&](DayRecord record) { latest_ = std::make_shared<const DayRecord>(std::move(record)); });
        return;
    }
    Diagnostics diagnostics;
    const auto version = read_campaign(folder, diagnostics);
    diagnostics.stop_on_errors();
    Progress opening = opening_of(*version->campaign);
    latest_ = std::make_shared<const DayRecord>(
        DayRecord{version->campaign, nullptr, std::move(opening.position), std::move(opening.events)});
    unplayed_version_ = version->name;
}

int History::last_day() const {
    return latest_->position.clock.day;
}

int History::last_day_for(const Audience& audience) const {
    const bool is_held_back = audience == Audience::the_public() && !revealed();
    const int delay = !is_held_back ? 0 : latest_->campaign->rules.on_day(last_day()).get(setting::public_delay);
    const int today = last_day() - (delay > 0 && latest_->position.clock.open ? 1 : 0);
    return std::max(today - delay, -1);
}

bool History::revealed() const {
    return latest_->position.revealed;
}

RecordedDay History::day(int number) const {
    std::optional<RecordedDay> found;
    for_each_day(number, number, [&](const RecordedDay& recorded) { found = recorded; });
    return std::move(found).value();
}

void History::for_each_day(int first, int last, const std::function<void(const RecordedDay&)>& visit) const {
    if (first < last_day() && first <= last) {
        journal_->for_each_day(first, std::min(last, last_day() - 1), [&](DayRecord record) {
            visit({std::make_shared<const DayRecord>(std::move(record)), revealed()});
        });
    }
    if (first <= last_day() && last >= last_day()) {
        visit({latest_, revealed()});
    }
}

std::string History::stamp(int number) const {
    return journal_->latest() ? journal_->seal_of(number) : unplayed_version_;
}

std::string History::seed() const {
    return latest_->campaign->seed;
}

} // namespace vedette
