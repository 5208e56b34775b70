#pragma once

#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/view/drawn_map.hpp"

namespace vedette {

/// The day's map, byte for byte as `painter.png(view)`, with its geometry. The painter brings the umpire's picture.
DrawnMap draw_map(const View& view, const MapPainter& painter);

} // namespace vedette
