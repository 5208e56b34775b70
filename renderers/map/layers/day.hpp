#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/troops.hpp"

namespace vedette::map {

/// Everything above the terrain. Towns and names are among it, so that no arrow crosses them out.
void paint_day(Canvas& canvas, const Ground& ground, const Troops& troops);

} // namespace vedette::map
