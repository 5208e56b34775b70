#pragma once

#include "pipeline/rules/combat/brigade/game.hpp"

namespace vedette::brigade {

/// Does what a sensible player would with a steady brigade that has been given an order: charge, march, or stand.
/// Whether it used the order.
bool manoeuvre(Game& game, Brigade& brigade, const General& general);

/// Infantry leave their square when no enemy cavalry are left to fear.
void consider_square(Game& game, Brigade& brigade);

} // namespace vedette::brigade
