#pragma once

#include "pipeline/model/ruling.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// Carries out a ruling, and records a Ruled event that says what was done. Throws BadInput if it cannot be.
void apply_ruling(const Game& game, const Ruling& ruling);

} // namespace vedette
