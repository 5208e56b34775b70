#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// The `adjacent` contact part. One formation attacks whoever is now on the next place, each with its supports.
void make_attack(const Game& game, const Activation& attack);

} // namespace vedette
