#pragma once

#include "pipeline/model/inputs.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

class HouseKeeper;

/// Whether the settings keep this battle for the wargames table.
bool goes_to_table(const Battle& battle, const Settings& settings);

/// Settles the battles that the inputs give a result for, or give to the computer. All losses are taken before anyone
/// retreats. Other battles go on waiting.
void fight_battles(const Game& game, const Inputs& inputs, HouseKeeper& keeper);

/// Lets go of everyone whom the battle holds.
void release(const Game& game, const Battle& battle);

} // namespace vedette
