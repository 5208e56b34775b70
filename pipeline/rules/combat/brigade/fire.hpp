#pragma once

#include "pipeline/rules/combat/brigade/game.hpp"

namespace vedette::brigade {

/// Fire at part of its effect needs a further die as high as this for its hit to count.
enum class Effect { full = 0, two_thirds = 3, half = 4, third = 5 };

/// Whether it has anything to fire, from the ground where it stands.
bool can_fire(const Game& game, const Brigade& brigade);

/// The enemy that a battery has the best chance of hitting, or null.
Brigade* gun_target(Game& game, const Brigade& guns, int reach);

/// Fires at the best target, if there is one. Guns that have moved and brigades that are charging do not.
void fire(Game& game, Brigade& brigade);

/// Throws for a hit, and for its counting; a hit is a casualty, but the test is left to the caller.
bool shoot(Game& game, Deed deed, Brigade& firer, Brigade& target, Chance chance, Effect effect);

/// La Bataille: one enemy next to a brigade that has just moved fires at it, at half effect and for no ammunition.
void draw_opportunity_fire(Game& game, Brigade& mover);

} // namespace vedette::brigade
