#pragma once

#include "pipeline/rules/combat/brigade/game.hpp"

namespace vedette::brigade {

/// How far a brigade can charge from where it stands.
int charge_reach(Game& game, const Brigade& brigade);

/// Whether the ground allows it. Only infantry fight on hills, in woods and among buildings; cavalry leave a square
/// alone; nobody charges through another enemy, or over a river but by a bridge.
bool can_charge(Game& game, const Brigade& charger, const Brigade& target);

/// Moves into contact. A charge by cavalry is settled at once, and one by infantry waits for `fight_hand_to_hand`.
void charge(Game& game, Brigade& charger, Brigade& target);

/// Settles the assault that a brigade has made, if it has made one and its enemy is still there.
void fight_hand_to_hand(Game& game, Brigade& charger);

} // namespace vedette::brigade
