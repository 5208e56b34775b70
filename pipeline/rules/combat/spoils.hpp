#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// The winner holds the field, once the beaten have left it. Each of the campaign's places there that the enemy was
/// driven from passes to him, and an attacker whose goal is now empty keeps that goal, to march in on the next day.
void hold_the_field(const Game& game, const Battle& battle, const std::map<PieceKey, Place>& goals_of_attack);

} // namespace vedette
