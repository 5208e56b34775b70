#pragma once

#include "pipeline/model/map.hpp"
#include "renderers/map/land.hpp"

namespace vedette {

/// The map as the renderer takes it. Each place's index is its cell's.
map::Land land_of(const Map& source);

std::vector<map::CellIndex> cells_of(const std::vector<Place>& places);

} // namespace vedette
