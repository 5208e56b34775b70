#pragma once

#include "pipeline/journal/history.hpp"
#include "pipeline/stages/orders/sorting.hpp"
#include "pipeline/stages/send/outbox.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette {

struct Sending {
    const Environment& environment;
    Path out;
    MailRoute route = MailRoute::files;
    /// Empty for every player.
    std::vector<PlayerKey> only;
    /// Even to those who have had it.
    bool again = false;
    /// Just to those whose dispatch is no longer what they were given.
    bool corrections = false;
    /// Instead of the next `mail.deadline`.
    std::optional<Instant> deadline;
};

/// Each player's dispatch for the last day played, with his order form for the next. Throws Failure in mid-day.
MailReport send_dispatches(const OrderPhase& phase, const History& history, const Sending& sending, const Job& job,
                           Diagnostics& warnings);

/// To those from whom nothing has come.
MailReport send_reminders(const OrderPhase& phase, const Inbox& inbox, const Sending& sending);

/// One mail to each player who has a problem that is queried and still open, unless he has been sent it.
MailReport send_queries(const OrderPhase& phase, const Inbox& inbox, const Sending& sending);

} // namespace vedette
