#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Throws the day's die for the weather, where the settings allow rain.
void throw_for_weather(const Game& game);

/// What today's weather takes off every march.
int steps_lost_to_rain(const Game& game);

/// Each corps that marched today throws for attrition, where the settings allow it.
void leave_stragglers(const Game& game);

/// Counts it, for house rules.
void note_forced_step(const Game& game, Piece& corps);

/// A corps that marched on into the night throws for what it cost.
void pay_for_forced_march(const Game& game, Piece& corps);

/// Each corps that stood still throws for a day's food, where the settings allow it.
void forage(const Game& game);

} // namespace vedette
