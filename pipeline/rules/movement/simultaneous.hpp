#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// The `simultaneous` movement part: period by period, all step at once, and battles are joined as they come about.
/// Pieces outside the activation stand still, unless they withdraw from an attacker.
void march_together(const Game& game, const Activation& activation);

} // namespace vedette
