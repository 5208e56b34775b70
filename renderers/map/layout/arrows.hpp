#pragma once

#include "renderers/map/layout/troops.hpp"

namespace vedette::map {

/// A smooth line along a march, which stops just short of its own counter. Empty if none of it would be seen.
Line arrow_line(const March& march, const std::vector<PlacedCounter>& counters, const Ground& ground);

/// A line that keeps to the roads as they are drawn. Empty if none of it would be seen.
Line route_line(const std::vector<CellIndex>& path, const Ground& ground);

} // namespace vedette::map
