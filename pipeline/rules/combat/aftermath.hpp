#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Removes the commanders whom a throw has cost the other side.
void lose_commanders(const Game& game, const SideThrow& thrown);

/// Removes a piece that has nobody left. A corps whose head is gone lives on in its tail.
void remove_if_wiped_out(const Game& game, Piece& piece);

/// After a fight between neighbours, once the losses are taken: the loser falls back, and the winner may follow up.
void give_ground(const Game& game, const Battle& battle);

} // namespace vedette
