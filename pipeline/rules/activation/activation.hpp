#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

struct Deal {
    /// Who acts, first to last.
    std::vector<Activation> order;
    /// Those with somewhere to go who will not move, and why.
    std::map<PieceKey, Outcome> idle;
};

/// Settles who acts in the next turn, and starts it; or else, if the umpire has dice to throw first, notes them in the
/// clock. Says whether it started.
bool begin_turn(const Game& game, std::span<const TurnRoll> by_hand);

} // namespace vedette
