#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Plays the parts that the `night` setting lists, in its order.
void pass_night(const Game& game);

} // namespace vedette
