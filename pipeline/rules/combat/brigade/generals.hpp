#pragma once

#include "pipeline/rules/combat/brigade/game.hpp"

namespace vedette::brigade {

/// Before his brigades move. A corps whose objective is safe turns to help a neighbour. A chief rides to where the
/// fight is closest, and in the second half of the day commits his reserve there.
void take_stock(Game& game, General& general);

/// After they have moved, he keeps up with them, or goes to rally them.
void keep_up(Game& game, General& general);

/// Whether a brigade is near enough to its general to take his orders.
bool is_in_command(const Game& game, const Brigade& brigade);

} // namespace vedette::brigade
