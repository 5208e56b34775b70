#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// A corps that rests near a depot and out of contact rallies, pools its casualties if ordered, and gets some back.
void regroup(const Game& game);

} // namespace vedette
