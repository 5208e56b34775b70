#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// The `aims` victory part. The first of the campaign's aims to be met wins it; failing that, on the last day, the side
/// that the terms name, if they name one.
void judge_by_aims(const Game& game);

} // namespace vedette
