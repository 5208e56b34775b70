#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// The `in-turn` movement part. The pieces move one by one, the foremost first, and then their guns bombard. Their
/// attacks are put at the head of the clock's list.
void march_in_turn(const Game& game, const Activation& activation);

} // namespace vedette
