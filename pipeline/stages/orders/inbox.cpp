#include "pipeline/stages/orders/inbox.hpp"

#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/model/orders_taken.hpp"
#include "pipeline/stages/orders/sorting.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {

DayOrders read_inbox(const OrderPhase& phase, Unreadable unreadable, Diagnostics& diagnostics) {
    Decisions decisions(phase.folder(), phase.day());
    const Inbox inbox = sort_inbox(phase, decisions, diagnostics);
    for (const InboxItem& item : inbox.items) {
        for (const InboxProblem& problem : item.problems) {
            if (item.sender && contains(phase.orders_taken(), mark_of(item.sender->player, problem.what.words))) {
                continue; // It was obeyed earlier today, and things have moved since.
            }
            if (problem.is_open() && unreadable == Unreadable::stop) {
                // The umpire can mend his own typing, but should not have to edit a player's words.
                const bool his_own = item.submission.carrier == Carrier::umpire && !problem.guess;
                diagnostics.error(problem.where, with_guess(problem.text(), problem.guess),
                                  {his_own ? Cure::none : Cure::settle_problem, problem.guess.value_or("")});
            } else if (problem.is_open()) {
                diagnostics.warn(problem.where,
                                 with_guess(problem.text() + " It is treated as not sent.", problem.guess));
            }
        }
    }
    return not_yet_taken(inbox.orders(), phase.orders_taken());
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
        const bool taken = find_by(item.problems, &InboxProblem::decided, Decided::taken) != nullptr;
        return item.sender && item.sender->player == player &&
               (taken || !item.reading.instructions.empty() || !item.reading.requisitions.empty());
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
        return inbox.has_heard_from(player.key) || std::ranges::none_of(everything.pieces, [&](const Piece& piece) {
                   return piece.in_play() && piece.command.includes(player.key);
               });
    });
    return players;
}

} // namespace vedette
