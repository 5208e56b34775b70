#pragma once

#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// Finds what looks like writing on the umpire's own picture, and makes it dear to cover: dearest beside a town.
void find_lettering(Ground& ground);

} // namespace vedette::map
