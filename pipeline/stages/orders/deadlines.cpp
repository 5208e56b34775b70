#include "pipeline/stages/orders/deadlines.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

/// Each undo leaves a folder of its own there.
std::string mark_of_undoings(const Path& campaign_folder) {
    return fingerprint(join(names_in(campaign_folder / "undone"), "\n"));
}

} // namespace

PrivateRecord evening_switches(const Path& campaign_folder) {
    return {campaign_folder, "evening.tsv"};
}

bool is_evening_paused(const Path& campaign_folder) {
    return !evening_switches(campaign_folder).get("paused").empty();
}

Instant deadline_after(const Settings& settings, Instant moment) {
    return next_time_of_day(settings.get(setting::mail_deadline), settings.get(setting::mail_zone), moment);
}

Instant usual_deadline(const Settings& settings, Instant now) {
    return deadline_after(settings, {now.seconds + (std::int64_t{settings.get(setting::mail_notice)} * 3600)});
}

Deadlines::Deadlines(const Path& campaign_folder, int day)
    : folder_(campaign_folder), day_(day), sent_(campaign_folder, day) {
    read_notes();
}

Ledger Deadlines::read_notes() {
    Ledger ledger(folder_, fmt::format("{}/deadlines.tsv", day_), {"what", "time", "undone"});
    notes_.clear();
    for (const Ledger::Row& row : ledger.rows()) {
        const auto what = enum_named<DeadlineEvent>(row[0]);
        const auto time = recorded_instant(row[1]);
        if (!what || !time) {
            ledger.refuse(row);
        }
        notes_.push_back({*what, *time, row[2]});
    }
    return ledger;
}

std::optional<Instant> Deadlines::given_to(const PlayerKey& player) const {
    const std::optional<Instant> given = sent_.deadline_of(player);
    return given && !is_evening_paused(folder_) ? std::optional(with_extension(*given)) : std::nullopt;
}

std::optional<Instant> Deadlines::of_day() const {
    std::optional<Instant> latest = sent_.latest_deadline();
    const bool is_given = latest.has_value();
    for (const DeadlineNote& note : notes_) {
        if (note.what != DeadlineEvent::played && (note.what != DeadlineEvent::opened || !is_given)) {
            latest = std::max(latest.value_or(note.time), note.time);
        }
    }
    return latest;
}

Instant Deadlines::with_extension(Instant deadline) const {
    for (const DeadlineNote& note : notes_) {
        if (note.what == DeadlineEvent::extended || note.what == DeadlineEvent::grace) {
            deadline = std::max(deadline, note.time);
        }
    }
    return deadline;
}

std::optional<DeadlineNote> Deadlines::last(std::optional<DeadlineEvent> what) const {
    const auto found = std::find_if(notes_.rbegin(), notes_.rend(),
                                    [&](const DeadlineNote& note) { return !what || note.what == what; });
    return found == notes_.rend() ? std::nullopt : std::optional(*found);
}

bool Deadlines::is_from_before_an_undo(const DeadlineNote& note) const {
    return note.undone != mark_of_undoings(folder_);
}

void Deadlines::note(DeadlineEvent what, Instant time) {
    const PrivateLock lock(folder_);
    const DeadlineNote note{what, time, mark_of_undoings(folder_)};
    read_notes().add({{std::string(name_of(what)), std::to_string(time.seconds), note.undone}});
    notes_.push_back(note);
}

} // namespace vedette
