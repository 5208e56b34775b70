#pragma once

#include "pipeline/app/workspace.hpp"
#include "pipeline/model/requests/post.hpp"
#include "pipeline/support/long_work.hpp"

#include <variant>

namespace vedette {
struct Inbox;
}

namespace vedette::app {

/// Orders that are in no file, such as those that were typed or pasted.
struct Pasted {
    /// Its ending says whether it is a text or a mail.
    std::string name;
    std::string bytes;
};

struct FilingRequest {
    /// Texts, saved mails, mailboxes, or folders of them.
    std::vector<std::variant<Path, Pasted>> papers;
    /// From the umpire's mailbox too.
    bool fetch = false;
    Seen seen;
    /// What is to be decided next. Nothing is filed if that would be refused.
    Settlements settlements;
};

struct Filing {
    std::vector<Filed> filed;
    /// It names each file that was not read, and has an error if the mailbox could not all be read. What had come by
    /// then is filed.
    Diagnostics fetching;
};

/// Copies them into the folder of the next day's orders. If one is no text or mail at all, none is filed.
Filing file_orders(Workspace& workspace, const FilingRequest& request, const Job& job = {});

struct OpenProblem {
    int number = 0;
    /// "orders/4/cinc.eml:7: problem 2: ... I think: ..."
    std::string text;
    std::string sender;
    bool is_from_nobody_known = false;
    bool can_be_taken = false;
    bool can_be_queried = false;
    bool is_queried = false;
    Location where;
    /// As typed. Empty for a whole mail that is held.
    std::string words;
    std::string cause;
    /// Orders that can be read as they stand, or "no order".
    std::optional<std::string> guess;
    /// It has a condition, which the umpire may wish to keep as a reminder.
    bool is_conditional = false;
    /// The subject and text of a mail that is held.
    std::string held_text;
};

std::vector<OpenProblem> open_problems_in(const Inbox& inbox);

/// Something that a sender's words were taken to be.
struct ReadAs {
    std::string sender;
    /// The formation or side that an order is for, or the player that a letter is to. Else empty.
    std::string whom;
    std::string text;
    /// "detachment", "standing-instruction" or "cancellation". Empty for a formation's own order, and all else.
    std::string kind;
    /// The later day that an order is for, or 0.
    int for_day = 0;
};

struct SortedOrders {
    /// What each sender's words were taken to mean, and who has sent nothing.
    std::string echo;
    std::vector<OpenProblem> problems;
    bool awaits_players = false;
    Diagnostics warnings;

    int day = 0;
    /// Without those that their senders have replaced.
    std::vector<ReadAs> orders;
    std::vector<ReadAs> side_orders;
    std::vector<ReadAs> convoys;
    std::vector<ReadAs> letters;
    std::vector<ReadAs> passed_over;
    std::vector<ReadAs> notes;
    std::vector<ReadAs> reminders;
    /// The players from whom nothing has come.
    std::vector<std::string> silent;
};

/// Reads what is filed, numbers any new problems, and notes the umpire's decisions: all of them, or none.
SortedOrders sort_orders(Workspace& workspace, const Settlements& settlements = {}, const Seen& seen = {});

/// A mail to each player who has a problem that is queried and still open, unless he has been sent it.
MailReport mail_queries(Workspace& workspace, const Path& out, MailRoute route, const Job& job = {});

/// An answer to each mail of a player's that has had none, which says how it was read.
MailReport mail_receipts(Workspace& workspace, const Path& out, MailRoute route, const Job& job = {});

enum class Mailing {
    dispatches,
    /// Just to those whose dispatch is no longer what they were given.
    corrections,
    /// To those from whom nothing has come.
    reminders,
};

struct MailRequest {
    Mailing what = Mailing::dispatches;
    Path out;
    MailRoute route = MailRoute::files;
    /// Names or addresses. Empty for every player.
    std::vector<std::string> only;
    /// Even to those who have had it.
    bool again = false;
    /// Instead of the next `mail.deadline`.
    std::optional<Instant> deadline;
};

MailReport mail_players(Workspace& workspace, const MailRequest& request, Diagnostics& warnings, const Job& job = {});

/// "2027-01-31 22:00", on the clocks of `mail.zone`. Nothing if it is not a time.
std::optional<Instant> time_typed(Workspace& workspace, std::string_view text);

} // namespace vedette::app
