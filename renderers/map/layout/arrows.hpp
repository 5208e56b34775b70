#pragma once

#include "renderers/map/layout/troops.hpp"

namespace vedette::map {

/// Adds the marches and retreats to troops whose counters are placed. Each is a smooth line that goes round names and
/// stops just short of its own counter. Those of one army that share a road share one arrow, which forks and joins.
void lay_out_arrows(const std::vector<March>& marches, const Ground& ground, Troops& troops);

/// A line that keeps to the roads as they are drawn. Empty if none of it would be seen.
Line route_line(const std::vector<CellIndex>& path, const Ground& ground);

} // namespace vedette::map
