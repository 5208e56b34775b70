#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Each headquarters on whose place an enemy corps now stands flees to its own nearest corps, or off the map if there
/// is none. Gives the flights, for the caller to record.
std::vector<Marched> rout_headquarters(const Game& game);

/// The same, and records them.
void scatter_headquarters(const Game& game);

} // namespace vedette
