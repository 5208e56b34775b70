#pragma once

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// The `sieges` part of the night. A garrison is besieged while an enemy corps is next to it and no corps of its own
/// side is with it. It eats only then, and surrenders on a night when it has nothing.
void press_sieges(const Game& game);

/// The garrison that a corps is ordered to attack, if it is one step off and stands alone; else null. A corps that is
/// down to its last men storms nothing.
const Piece* garrison_to_storm(const Game& game, const Occupancy& occupancy, const Piece& corps);

/// Joins the battle, or throws the day's two dice.
void storm(const Game& game, const Occupancy& occupancy, Piece& corps, const Piece& garrison, int period);

/// A garrison that was stormed and beaten surrenders, and the corps that stormed it marches in.
void end_storm(const Game& game, const Battle& battle);

} // namespace vedette
