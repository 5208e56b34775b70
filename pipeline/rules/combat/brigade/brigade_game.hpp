#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/model/battle.hpp"
#include "pipeline/model/map.hpp"
#include "pipeline/settings/settings.hpp"

namespace vedette {

struct GameLog;

/// Plays the battle out, brigade by brigade, for both sides. The result is the same with a log or without one.
BattleResult play_brigade_game(const Battle& battle, const Map& map, const Settings& settings, Dice& dice,
                               GameLog* log);

Declarations brigade_game_settings();

} // namespace vedette
