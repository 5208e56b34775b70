#pragma once

#include "renderers/map/layout/troops.hpp"

namespace vedette::map {

/// A smooth line along a march, which stops just short of its own counter. Empty if none of it would be seen.
Line arrow_line(const March& march, const std::vector<PlacedCounter>& counters, const Ground& ground);

} // namespace vedette::map
