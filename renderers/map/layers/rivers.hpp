#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// The green of the water meadows, which lies under every other cover.
void paint_valleys(Canvas& canvas, const Ground& ground);
void paint_rivers(Canvas& canvas, const std::vector<RiverCourse>& rivers, double unit);
void paint_crossing(Canvas& canvas, const PlacedCrossing& crossing, double unit);

} // namespace vedette::map
