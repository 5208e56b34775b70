#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

void paint_town(Canvas& canvas, const PlacedTown& town);

/// The names of towns and rivers.
void paint_names(Canvas& canvas, const std::vector<Name>& names);

} // namespace vedette::map
