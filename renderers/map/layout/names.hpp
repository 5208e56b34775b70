#pragma once

#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// Names the towns, the most important first, and leaves out those for which there is no room.
/// Gives the room that each city so left out would have needed.
std::vector<Rect> place_town_names(Ground& ground);

/// Names each river once, beside a straight and open stretch.
void place_river_names(Ground& ground);

/// Names coasts and frontiers in the same way.
void place_outline_names(Ground& ground);

/// Finds room for each cell's reference, off the roads. Where cells are too small to hold one, they are spaced out.
void place_references(Ground& ground);

} // namespace vedette::map
