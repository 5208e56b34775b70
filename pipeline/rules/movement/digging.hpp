#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

bool is_night_turn(const Game& game);

/// At the end of a turn, those who neither moved nor fought in it get on with their trenches.
void dig(const Game& game);

} // namespace vedette
