#pragma once

#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/stages/orders/decisions.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/stages/orders/submissions.hpp"

namespace vedette {

/// Something for the umpire to settle: a whole mail that is held, or some words in one.
struct InboxProblem {
    std::string id;
    int number = 0;
    Location where;
    /// Its words are empty for a mail that is held.
    OrderProblem what;
    /// As `guess_text` words it. Once it is accepted, as it was worded then.
    std::optional<std::string> guess;
    bool can_be_taken = false;
    Decided decided = Decided::open;
    /// Its sender has since sent orders that make it needless.
    bool answered = false;
    /// It is kept as a reminder, and the umpire has also accepted its guess or retyped it.
    bool has_order_too = false;

    bool is_held_mail() const { return what.words.empty(); }
    bool is_open() const { return !answered && (decided == Decided::open || decided == Decided::queried); }
    std::string text() const { return is_held_mail() ? what.cause : problem_text(what); }
};

/// A text or a mail, and what was made of it.
struct InboxItem {
    Submission submission;
    /// Nobody, for a stranger's.
    std::optional<Audience> sender;
    /// A player's name, "the umpire", or a stranger's address.
    std::string sender_name;
    /// What counts. Its `problems` are empty, for they are below.
    Reading reading;
    /// What would count, if it were not held.
    Reading held;
    std::vector<InboxProblem> problems;
    /// Why it counts for nothing and needs no decision: a second copy, an automatic reply. Else empty.
    std::string set_aside;

    /// Whether it was held, and has not been taken.
    bool is_held() const {
        return !problems.empty() && problems[0].is_held_mail() && problems[0].decided != Decided::taken;
    }
};

/// An evening's post, sorted.
struct Inbox {
    /// From first to last.
    std::vector<InboxItem> items;
    /// That of the orders.
    int day = 0;

    DayOrders orders() const;
    /// Null if there is none of that number.
    const InboxItem* item_with_problem(int number) const;
    /// Whether anything of his has been taken.
    bool has_heard_from(const PlayerKey& player) const;
    bool has_open_problem_of(const PlayerKey& player) const;
};

/// Gives numbers to new problems, but does not save them. `unfiled` are sorted as if they had just been filed.
Inbox sort_inbox(const OrderPhase& phase, Decisions& decisions, Diagnostics& diagnostics,
                 const std::vector<Submission>& unfiled = {});

/// Each known sender's part of the post, from first to last.
std::map<Audience, std::vector<Submission>> submissions_by_sender(const OrderPhase& phase);
/// One of those parts, sorted as it would be among the rest. Its problems' numbers mean nothing.
Inbox sort_own_submissions(std::vector<Submission> his, const View& sender, const OrderPhase& phase);

/// Those who have something to order, and of whom nothing has been taken.
std::vector<Player> players_not_heard_from(const OrderPhase& phase, const Inbox& inbox);

/// What the umpire typed in place of some words, read as their sender's.
Reading read_retyped(const std::string& text, const View& view, const ReadingContext& context);

} // namespace vedette
