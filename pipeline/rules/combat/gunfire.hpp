#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// How far a battery reaches; 0 for anything else.
int range_of(const Piece& piece, const Settings& settings);

/// Whether it is a battery with orders to bombard, or with orders to attack and no brigade to go with.
bool bombards(const Game& game, const Piece& piece);

/// It fires on its target, if that is in range and it has not fired this turn. Only the firer throws.
void bombard(const Game& game, Piece& battery);

/// The battery that fires in support of a formation's fight with the enemy on that place, or null. Guns that are with
/// it come first, then those sent to support it, then its division's. Guns that are to bombard keep their fire.
Piece* supporting_battery(const Game& game, const Piece& formation, Place enemy);

} // namespace vedette
