#pragma once

#include "pipeline/settings/settings.hpp"
#include "pipeline/stages/orders/private_record.hpp"
#include "pipeline/stages/orders/sent.hpp"

namespace vedette {

/// Where the switches of the evening that runs itself are kept.
PrivateRecord evening_switches(const Path& campaign_folder);
bool is_evening_paused(const Path& campaign_folder);

// These throw Failure for a mistake in the settings.

/// The first `mail.deadline` after that moment.
Instant deadline_after(const Settings& settings, Instant moment);
/// The first that gives `mail.notice`.
Instant usual_deadline(const Settings& settings, Instant now);

enum class DeadlineEvent {
    /// The evening began to wait for the day's orders. Its time is the deadline if no dispatch gives one.
    opened,
    /// Nobody's deadline is before its time.
    extended,
    /// The same, by the umpire's gift.
    grace,
    /// The evening played the day, or a part of it, at that time.
    played,
};
constexpr auto names_of(DeadlineEvent /*value*/) {
    return std::array{"opened", "extended", "grace", "played"};
}

struct DeadlineNote {
    DeadlineEvent what = DeadlineEvent::opened;
    Instant time;
    /// Names all that had been undone by then.
    std::string undone;
};

/// When one day's orders are due: what its dispatches said, and what has been allowed since.
class Deadlines {
public:
    Deadlines(const Path& campaign_folder, int day);

    /// What his dispatch gave, with any extension. Nothing if he has had none, or while the evening is paused.
    std::optional<Instant> given_to(const PlayerKey& player) const;
    /// The latest of anybody's, pause or no pause.
    std::optional<Instant> of_day() const;
    /// `deadline`, or the extension if that is later.
    Instant with_extension(Instant deadline) const;

    const SentRecord& sent() const { return sent_; }
    /// Whether orders have ever been asked for.
    bool was_opened() const { return of_day().has_value(); }
    /// Of one kind, or of any.
    std::optional<DeadlineNote> last(std::optional<DeadlineEvent> what = {}) const;
    bool is_from_before_an_undo(const DeadlineNote& note) const;
    /// It needs no lock on the campaign.
    void note(DeadlineEvent what, Instant time);

private:
    Ledger read_notes();

    Path folder_;
    int day_;
    SentRecord sent_;
    std::vector<DeadlineNote> notes_;
};

} // namespace vedette
