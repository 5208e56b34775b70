#pragma once

#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// Names the towns, the most important first, and leaves out those for which there is no room.
void place_town_names(Ground& ground);

/// Names each river once, beside a straight and open stretch.
void place_river_names(Ground& ground);

} // namespace vedette::map
