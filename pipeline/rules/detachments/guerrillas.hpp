#pragma once

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/rules/game.hpp"

#include <set>

namespace vedette {

/// Irregulars whose place the enemy has entered slip away, or are destroyed if they cannot. Militia become a band.
void take_to_the_country(const Game& game, Piece& irregulars);

/// The `irregulars` part of the night: each band moves, eats, and refills if it is in a free town.
void range_abroad(const Game& game);

/// The bands beside a convoy fall on it, unless an enemy corps is near or they are among those that have `tried`
/// today. Afterwards the convoy may be out of play.
void ambush(const Game& game, Occupancy& occupancy, Piece& convoy, std::set<PieceKey>& tried);

} // namespace vedette
