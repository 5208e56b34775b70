#pragma once

#include "pipeline/rules/activation/activation.hpp"
#include "pipeline/rules/activation/turn_dice.hpp"

namespace vedette {

/// The `command-cup` part. A headquarters in no group is an army leader, and a group is a corps, whose headquarters is
/// its leader. A formation with a commander is a division or a brigade with its own leader; one without needs a leader
/// near it.
Deal draw_from_cup(const Game& game, TurnDice& dice);

} // namespace vedette
