#include "pipeline/stages/orders/inbox.hpp"

#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/model/orders_taken.hpp"
#include "pipeline/stages/orders/sorting.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

/// Whether every formation that waits on the player has an order of his that was kept for the day, or has been told
/// to wait until that day or a later one.
bool has_ordered_ahead(const PlayerKey& player, const View& view) {
    const auto is_due = [&](const Instruction& kept) {
        return kept.is_plain() && kept.from == player && kept.for_day == view.clock.day_to_play();
    };
    bool has_any = false;
    for (const Piece& piece : view.pieces) {
        const bool is_his = (piece.command.player ? piece.command.player : piece.command.chief) == player;
        const bool has_one =
            std::ranges::any_of(piece.pending.later, is_due) ||
            (is_his && find_by(piece.pending.provisos, &Proviso::kind, ProvisoKind::wait_for_day) != nullptr);
        has_any = has_any || has_one;
        if (!has_one && piece.in_play() && piece.is_corps() && is_his) {
            return false;
        }
    }
    return has_any;
}

/// Whether all of it is sentences that were taken earlier today. One that can no longer be read, such as an order to
/// detach a unit that has since gone, draws those after it into its problem.
bool was_taken(const std::string& words, const std::optional<PlayerKey>& sender,
               const std::vector<std::string>& marks) {
    constexpr std::size_t longest_to_split = 4000;
    if (marks.empty() || words.size() > longest_to_split) {
        return contains(marks, mark_of(sender, words));
    }
    std::set<std::size_t> starts{0};
    for (std::size_t end = 0; end <= words.size(); ++end) {
        const auto is_a_sentence_from = [&](std::size_t start) {
            return contains(marks, mark_of(sender, words.substr(start, end - start)));
        };
        if ((end == words.size() || words[end] == ' ') && std::ranges::any_of(starts, is_a_sentence_from)) {
            starts.insert(end + 1);
        }
    }
    return starts.contains(words.size() + 1);
}

/// A side's order that was taken earlier today can be replaced, but not called back.
void warn_of_late_cancelling(const DayOrders& orders, const OrderPhase& phase, Diagnostics& diagnostics) {
    if (phase.orders_taken().empty() || !phase.settings().house) {
        return;
    }
    const View view = phase.view(Audience::umpire());
    for (const SideOrder& taken : view.side_orders) {
        if (std::ranges::none_of(orders.side_orders, [&](const SideOrder& each) { return are_rivals(each, taken); })) {
            diagnostics.warn(
                {fmt::format("orders/{}", phase.day())},
                fmt::format(
                    R"("{}" was taken earlier today, and will be carried out tonight, though it is no longer in the post. To stop it, undo the day.)",
                    side_call_text({taken}, view)));
        }
    }
}

} // namespace

DayOrders read_inbox(const OrderPhase& phase, Unreadable unreadable, Diagnostics& diagnostics) {
    Decisions decisions(phase.folder(), phase.day());
    const Inbox inbox = sort_inbox(phase, decisions, diagnostics);
    for (const InboxItem& item : inbox.items) {
        for (const InboxProblem& problem : item.problems) {
            if (item.sender && was_taken(problem.what.words, item.sender->player, phase.orders_taken())) {
                continue; // It was obeyed earlier today, and things have moved since.
            }
            if (problem.is_open() && unreadable == Unreadable::stop) {
                // The umpire can mend his own typing, but should not have to edit a player's words.
                const bool his_own = item.submission.carrier == Carrier::umpire && !problem.guess;
                const std::string kind(problem.what.is_conditional ? problem_is_conditional : "");
                diagnostics.error(
                    problem.where, with_guess(problem.text(), problem.guess),
                    {his_own && kind.empty() ? Cure::none : Cure::settle_problem, kind + problem.guess.value_or("")});
            } else if (problem.is_open()) {
                diagnostics.warn(problem.where,
                                 with_guess(problem.text() + " It is treated as not sent.", problem.guess));
            }
        }
    }
    DayOrders orders = inbox.orders();
    warn_of_late_cancelling(orders, phase, diagnostics);
    return not_yet_taken(std::move(orders), phase.orders_taken());
}

DayOrders Inbox::orders() const {
    DayOrders all;
    std::map<std::optional<PlayerKey>, int> given;
    for (const InboxItem& item : items) {
        for (Instruction instruction : item.reading.instructions) {
            instruction.sequence = ++given[instruction.from];
            all.instructions.push_back(std::move(instruction));
        }
        for (const Requisition& requisition : item.reading.requisitions) {
            // A sender's later call for the same journey replaces his earlier one.
            std::erase_if(all.requisitions, [&](Requisition earlier) {
                earlier.days = requisition.days;
                return earlier == requisition;
            });
            all.requisitions.push_back(requisition);
        }
        for (const SideCall& call : item.reading.side_calls) {
            take_call(call, all.side_orders);
        }
        for (const InboxProblem& problem : item.problems) {
            if (problem.decided == Decided::reminded && item.sender) {
                all.reminders.push_back({.day = day, .from = item.sender->player, .text = problem.what.words});
            }
        }
        for (const Letter& letter : item.reading.letters) {
            if (!contains(all.letters, letter)) {
                all.letters.push_back(letter);
            }
        }
    }
    return all;
}

const InboxItem* Inbox::item_with_problem(int number) const {
    const auto found = std::ranges::find_if(
        items, [&](const InboxItem& item) { return find_by(item.problems, &InboxProblem::number, number) != nullptr; });
    return found == items.end() ? nullptr : &*found;
}

bool Inbox::has_heard_from(const PlayerKey& player) const {
    return std::ranges::any_of(items, [&](const InboxItem& item) {
        const bool taken = find_by(item.problems, &InboxProblem::decided, Decided::taken) != nullptr ||
                           find_by(item.problems, &InboxProblem::decided, Decided::reminded) != nullptr;
        return item.sender && item.sender->player == player &&
               (taken || !item.reading.instructions.empty() || !item.reading.requisitions.empty() ||
                !item.reading.side_calls.empty());
    });
}

bool Inbox::has_open_problem_of(const PlayerKey& player) const {
    return std::ranges::any_of(items, [&](const InboxItem& item) {
        return item.sender && item.sender->player == player &&
               std::ranges::any_of(item.problems, &InboxProblem::is_open);
    });
}

std::vector<Player> players_not_heard_from(const OrderPhase& phase, const Inbox& inbox) {
    const View everything = phase.view(Audience::umpire());
    std::vector<Player> players = phase.players();
    std::erase_if(players, [&](const Player& player) {
        return inbox.has_heard_from(player.key) || has_ordered_ahead(player.key, everything) ||
               std::ranges::none_of(everything.pieces, [&](const Piece& piece) {
                   return piece.in_play() && piece.command.includes(player.key);
               });
    });
    return players;
}

} // namespace vedette
