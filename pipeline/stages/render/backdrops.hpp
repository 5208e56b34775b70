#pragma once

#include "pipeline/model/map.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

/// Reads pictures from a campaign's folder and nowhere else, keeping the last. They throw BadInput.
Backdrops backdrops_in(const Path& campaign_folder);

/// Reports the map's own picture, if it has one that could not be drawn.
void check_backdrop(const Map& map, const Path& campaign_folder, Diagnostics& diagnostics);

} // namespace vedette
