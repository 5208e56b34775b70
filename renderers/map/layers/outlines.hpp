#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// The sea and its coasts, over whatever ran out into it.
void paint_shores(Canvas& canvas, const Ground& ground);

void paint_frontiers(Canvas& canvas, const Ground& ground);
/// In pixels.
void paint_frontier(Canvas& canvas, const Line& line, double unit);

} // namespace vedette::map
