#pragma once

#include "pipeline/app/evening_calendar.hpp"
#include "pipeline/app/evening_log.hpp"
#include "pipeline/stages/send/mails.hpp"

namespace vedette::app {

/// The evening's mail about one day's orders. Each part is refused as stale if the campaign has moved on from `view`.
class EveningPost {
public:
    EveningPost(Workspace& workspace, const EveningView& view, Path out, EveningLog& log, const Job& job);

    /// Gives the day its deadline, and sends each dispatch that has not gone, or that an undo has made wrong.
    void open_the_day();
    /// Files what is in the mailbox, if there is one. Whether all of it was read. A failure is told to the umpire only
    /// if it holds up the day.
    bool fetch(bool is_day_due);
    /// Numbers any new problems, and ignores mail that came too late and has been overtaken.
    Inbox sort();
    void send_receipts(const Inbox& inbox);
    void remind(const Inbox& inbox);
    /// Whether each player with an address has had his dispatch. One that is in doubt waits for the umpire, unless its
    /// player has written since.
    bool are_dispatches_out(const Inbox& inbox);

private:
    bool has_had(const PlayerKey& player, MailKind kind, const SentRecord& record) const;
    /// Those with an address who have had their dispatch, or who have not.
    std::vector<PlayerKey> players_who(bool have_had_it, const SentRecord& record) const;
    bool needs_renewing(const Deadlines& deadlines) const;
    MailReport dispatch(std::vector<PlayerKey> players, Instant deadline, bool corrections);
    Sending sending() const { return {workspace_.environment(), out_, route_}; }
    void report(const MailReport& mails, const std::string& what);

    Workspace& workspace_;
    const EveningView& view_;
    Path out_;
    EveningLog& log_;
    const Job& job_;
    MailRoute route_;
};

} // namespace vedette::app
