#pragma once

#include "pipeline/rules/activation/turn_dice.hpp"

namespace vedette {

/// The `initiative` part: armies act one after another, the highest throw first.
std::vector<Activation> armies_by_initiative(const Game& game, TurnDice& dice);

/// The `chits` part: each division, each army's commander and each army's own troops is dealt a numbered chit.
std::vector<Activation> divisions_by_chit(const Game& game, int turn);

} // namespace vedette
