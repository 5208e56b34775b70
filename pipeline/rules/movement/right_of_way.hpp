#pragma once

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/rules/movement/marcher.hpp"

namespace vedette {

/// Judges the corps' wishes against the position before the step, and takes away those that cannot be granted.
void settle_right_of_way(const Game& game, const Occupancy& occupancy, Marchers& marchers, int period);

} // namespace vedette
