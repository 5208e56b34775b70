#include "pipeline/reports/words/workings.hpp"

#include "pipeline/house/english/phrasebook.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

using document::Data;
using document::List;

namespace {

constexpr std::size_t workings_on_the_day_page = 8;
constexpr std::size_t names_on_the_day_page = 6;

/// A rule as it was worked for one subject, and what came of it.
struct Worked {
    const RuleWorked* how = nullptr;
    std::vector<std::string> upshots;
};

/// Those for whom it came to the same share a line.
struct RuleAccount {
    std::string name;
    Sayings acted;
    /// It threw dice for these, and nothing came of it.
    Sayings idle;
};

/// Words the events that a rule may cause. Each names whom it befell only if that is not the rule's subject.
class Upshots {
public:
    Upshots(const View& view, const RuleWorked& how) : view_(view), subject_(how.subject) {
        subject_.place = subject_.piece ? std::nullopt : subject_.place;
    }

    std::string operator()(const NumberChanged& changed) const {
        const house::Number* number = house::rules_in(view_.settings).number(changed.number);
        return number == nullptr
                   ? ""
                   : fmt::format("{}{} {} now {} ({})", number->name,
                                 changed.owner == subject_ ? "" : " of " + owner_in_words(view_, changed.owner),
                                 house::is_plural(number->name) ? "are" : "is", number->spelt(changed.now),
                                 change_in_words(*number, changed.change, changed.now));
    }
    std::string operator()(RuleFelt felt) const {
        const Owner owner{.piece = felt.piece};
        felt.rule.clear();
        return (owner == subject_ ? "it" : owner_in_words(view_, owner)) + ' ' + felt_clause(view_, felt);
    }
    std::string operator()(const NewsTold& told) const {
        switch (told.to) {
        case Hearers::own: return "its own side is told";
        case Hearers::enemy: return "the enemy is told";
        case Hearers::all: return "everyone is told";
        case Hearers::umpire: break;
        }
        return "you are told";
    }
    std::string operator()(const HouseOrderEnded& ended) const {
        return ended.is_done ? "the order is carried out" : "the order is refused";
    }
    std::string operator()(const SideDefeated& defeated) const {
        return nation_of(view_, defeated.side).says("are", "is") + " out";
    }
    std::string operator()(const PlaceTaken& taken) const {
        return taken.by.text.empty()
                   ? fmt::format("{} passes to {}",
                                 Owner{.place = taken.place} == subject_ ? "it" : view_.map().name(taken.place),
                                 nation_of(view_, taken.side).name)
                   : "";
    }

private:
    const View& view_;
    Owner subject_;
};

/// A ruling's change to a number comes just before the ruling's own event.
bool is_by_a_ruling(const View& view, std::size_t index) {
    const house::Number* number =
        house::rules_in(view.settings).number(std::get<NumberChanged>(view.events[index].what).number);
    const auto* ruled = index + 1 < view.events.size() ? std::get_if<Ruled>(&view.events[index + 1].what) : nullptr;
    return number != nullptr && ruled != nullptr && ruled->text.find(number->name) != std::string::npos;
}

bool may_be_secret(const house::Rules& rules, const std::string& name) {
    const auto is_secret = [](const house::Heading* heading) { return heading != nullptr && heading->is_secret; };
    return is_secret(house::called(rules.rules, name)) || is_secret(rules.order(name)) ||
           std::ranges::any_of(rules.tables, &house::Table::is_secret);
}

std::vector<Worked> all_worked(const View& view) {
    using Caused = EventKinds<NumberChanged, RuleFelt, NewsTold, HouseOrderEnded, SideDefeated, PlaceTaken>;
    using Breaks = EventKinds<Ruled, Detached, Merged, OrderGiven, OrderOutcome, BattleJoined, BattleFought>;
    std::vector<Worked> all;
    // A secret rule leaves its name off a number that it changes, but so do rulings, partings and joinings.
    bool takes_nameless = false;
    for (std::size_t index = 0; view.audience == Audience::umpire() && index < view.events.size(); ++index) {
        const Happening& what = view.events[index].what;
        const auto* changed = std::get_if<NumberChanged>(&what);
        if (const auto* how = std::get_if<RuleWorked>(&what)) {
            all.push_back({how});
            takes_nameless = may_be_secret(house::rules_in(view.settings), how->rule);
        } else if (visit_among<Breaks, bool>([](const Among<Breaks> auto& /*event*/) { return true; }, what)) {
            takes_nameless = false;
        } else if (!all.empty() &&
                   (changed == nullptr || !changed->rule.empty() || (takes_nameless && !is_by_a_ruling(view, index)))) {
            if (std::string upshot = visit_among<Caused, std::string>(Upshots(view, *all.back().how), what);
                !upshot.empty()) {
                all.back().upshots.push_back(std::move(upshot));
            }
        }
    }
    return all;
}

std::string worked_in_words(const View& view, const Worked& worked) {
    const RuleWorked& how = *worked.how;
    std::vector<std::string> sentences;
    if (const Battle* battle = how.battle ? view.battle(*how.battle) : nullptr) {
        sentences.push_back(fmt::format("At the battle of {}.", battle->name));
    } else if (how.subject.piece && how.subject.place) {
        sentences.push_back(fmt::format("On taking {}.", view.map().name(*how.subject.place)));
    }
    std::ranges::transform(how.steps, std::back_inserter(sentences), step_in_words);
    sentences.push_back(worked.upshots.empty() ? "" : "So " + join(worked.upshots, "; ") + '.');
    return paragraph(sentences);
}

std::vector<RuleAccount> rule_accounts(const View& view) {
    std::vector<RuleAccount> accounts;
    for (const Worked& worked : all_worked(view)) {
        const RuleWorked& how = *worked.how;
        RuleAccount* known = find_by(accounts, &RuleAccount::name, how.rule);
        RuleAccount& account = known != nullptr ? *known : accounts.emplace_back(RuleAccount{how.rule});
        const bool is_idle = worked.upshots.empty() && std::ranges::all_of(how.steps, [](const Working& step) {
                                 return step.result == "no" && step.warning.empty();
                             });
        (is_idle ? account.idle : account.acted).add(how.subject, worked_in_words(view, worked));
    }
    return accounts;
}

/// Those that did something come first.
std::vector<const Saying*> lines_in(const RuleAccount& account) {
    std::vector<const Saying*> lines;
    for (const Sayings* part : {&account.acted, &account.idle}) {
        std::ranges::transform(part->all(), std::back_inserter(lines), [](const Saying& saying) { return &saying; });
    }
    return lines;
}

bool is_too_long_for_the_day(const RuleAccount& account) {
    const std::vector<const Saying*> lines = lines_in(account);
    return lines.size() > workings_on_the_day_page || std::ranges::any_of(lines, [](const Saying* line) {
               return line->owners.size() > names_on_the_day_page + 1;
           });
}

List workings_data(const View& view, const std::vector<RuleAccount>& accounts, bool in_full) {
    List rules;
    for (const RuleAccount& account : accounts) {
        std::vector<const Saying*> lines = lines_in(account);
        const std::size_t all = lines.size();
        lines.resize(in_full ? all : std::min(all, workings_on_the_day_page));
        List shown;
        for (const Saying* line : lines) {
            const std::string whom =
                owners_in_words(view, line->owners, in_full ? line->owners.size() : names_on_the_day_page);
            shown.push_back(Data::record({{"whom", capitalised(whom)}, {"text", line->text}}));
        }
        rules.push_back(Data::record(
            {{"name", account.name},
             {"lines", shown},
             {"more", all > lines.size() ? count_in_words(static_cast<long>(all - lines.size()), "more line") : ""}}));
    }
    return rules;
}

std::string workings_folder(int day) {
    return day_folder(day) + "/rules";
}

} // namespace

std::vector<std::string> rule_warnings_of(const View& view, std::size_t most) {
    std::map<std::string, Sayings> by_rule_name;
    for (const RuleWorked* how :
         view.audience == Audience::umpire() ? events_of<RuleWorked>(view.events) : std::vector<const RuleWorked*>()) {
        for (const Working& step : how->steps) {
            if (!step.warning.empty()) {
                by_rule_name[how->rule].add(
                    how->subject, step.formula.empty()
                                      ? step.warning
                                      : fmt::format(R"({} The formula is "{}".)", step.warning, step.formula));
            }
        }
    }
    std::vector<std::string> warnings;
    for (const auto& [rule, sayings] : by_rule_name) {
        for (const Saying& saying : sayings.all()) {
            warnings.push_back(
                fmt::format(R"("{}", for {}: {})", rule, owners_in_words(view, saying.owners, most), saying.text));
        }
    }
    return warnings;
}

void add_workings(Data& data, const View& view, const Links& links) {
    const std::vector<RuleAccount> accounts = rule_accounts(view);
    data.set("workings", workings_data(view, accounts, false))
        .set("workings_url", std::ranges::any_of(accounts, is_too_long_for_the_day)
                                 ? links.address(workings_folder(view.clock.day))
                                 : "");
}

std::optional<Report> workings_report(const View& view) {
    const std::vector<RuleAccount> accounts = rule_accounts(view);
    if (std::ranges::none_of(accounts, is_too_long_for_the_day)) {
        return std::nullopt;
    }
    const std::string folder = workings_folder(view.clock.day);
    return Report{folder, "workings.md", fmt::format("{}: how the rules worked", long_date(view.date())),
                  "Each house rule that acted, with its figures and dice.",
                  Data::record({{"workings", workings_data(view, accounts, true)},
                                {"day_url", Links(view.audience, folder).address(day_folder(view.clock.day))}})};
}

} // namespace vedette
