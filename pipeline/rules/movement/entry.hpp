#pragma once

#include "pipeline/rules/game.hpp"

#include <functional>

namespace vedette {

/// Where a piece that is off the map may try to come on: the place that its order names, or those of its entry that the
/// enemy has not shut. If he has shut that place, or them all, the nearest places that are open take their place. Empty
/// if it has no entry that it can set foot on, or its order names a place that is not allowed.
std::vector<Place> ways_in(const Game& game, const Piece& piece, const std::function<bool(Place)>& is_shut);

} // namespace vedette
