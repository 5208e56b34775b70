#pragma once

#include "pipeline/rules/combat/brigade/game.hpp"

namespace vedette::brigade {

/// A general's chip, or a chit of the command cup, which may move only part of his command.
struct Chit {
    /// An index to the generals.
    std::size_t general = 0;
    /// One division of his corps.
    std::optional<Arm> arm;
    /// The number of one brigade.
    int brigade = 0;
    /// How near the enemy it is.
    int urgency = 0;

    bool moves(const Brigade& each) const {
        return each.general == general && (!arm || each.is(*arm)) && (brigade == 0 || each.number == brigade);
    }
};

// The two sequences of play. `cup` is room to work in, so that a move allocates nothing.

/// Each general in turn moves, fires and fights.
void play_move_by_chips(Game& game, std::vector<Chit>& cup);
/// Command, movement by chit, fire, melee, reorganisation.
void play_la_bataille_move(Game& game, std::vector<Chit>& cup);

} // namespace vedette::brigade
