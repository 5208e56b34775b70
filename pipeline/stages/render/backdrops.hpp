#pragma once

#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

/// Reads pictures from a campaign's folder and nowhere else, keeping the last. They throw BadInput.
Backdrops backdrops_in(const Path& campaign_folder);

} // namespace vedette
