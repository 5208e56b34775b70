#include "pipeline/stages/post/post.hpp"

#include "pipeline/model/heard.hpp"
#include "pipeline/stages/post/sorting.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {

DayOrders read_post(const Evening& evening, Unreadable unreadable, Diagnostics& diagnostics) {
    Decisions decisions(evening.folder(), evening.day());
    const Post post = sort_post(evening, decisions, diagnostics);
    for (const PostItem& item : post.items) {
        for (const PostProblem& problem : item.problems) {
            if (item.sender && contains(evening.heard(), mark_of(item.sender->player, problem.what.words))) {
                continue; // It was obeyed earlier today, and things have moved since.
            }
            if (problem.is_open() && unreadable == Unreadable::stop) {
                // The umpire can mend his own typing, but should not have to edit a player's words.
                const bool his_own = item.posting.carrier == Carrier::umpire;
                diagnostics.error(problem.where, problem.text() + (his_own ? "" : " Settle it with `vedette orders`."));
            } else if (problem.is_open()) {
                diagnostics.warn(problem.where, problem.text() + " It is treated as not sent.");
            }
        }
    }
    return not_yet_heard(post.orders(), evening.heard());
}

DayOrders Post::orders() const {
    DayOrders all;
    std::map<std::optional<PlayerKey>, int> given;
    for (const PostItem& item : items) {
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

const PostItem* Post::item_with_problem(int number) const {
    const auto found = std::ranges::find_if(
        items, [&](const PostItem& item) { return find_by(item.problems, &PostProblem::number, number) != nullptr; });
    return found == items.end() ? nullptr : &*found;
}

bool Post::has_heard_from(const PlayerKey& player) const {
    return std::ranges::any_of(items, [&](const PostItem& item) {
        const bool taken = find_by(item.problems, &PostProblem::decided, Decided::taken) != nullptr;
        return item.sender && item.sender->player == player &&
               (taken || !item.reading.instructions.empty() || !item.reading.requisitions.empty());
    });
}

bool Post::has_open_problem_of(const PlayerKey& player) const {
    return std::ranges::any_of(items, [&](const PostItem& item) {
        return item.sender && item.sender->player == player &&
               std::ranges::any_of(item.problems, &PostProblem::is_open);
    });
}

bool Post::has_unseen_problem() const {
    return std::ranges::any_of(items, [](const PostItem& item) {
        return std::ranges::any_of(item.problems, [](const PostProblem& problem) {
            return problem.is_open() && problem.decided == Decided::open;
        });
    });
}

std::vector<Player> players_not_heard_from(const Evening& evening, const Post& post) {
    const View everything = evening.view(Audience::umpire());
    std::vector<Player> players = evening.players();
    std::erase_if(players, [&](const Player& player) {
        return post.has_heard_from(player.key) || std::ranges::none_of(everything.pieces, [&](const Piece& piece) {
                   return piece.in_play() && piece.command.includes(player.key);
               });
    });
    return players;
}

} // namespace vedette
