#pragma once

#include "renderers/map/land.hpp"
#include "renderers/map/lines.hpp"

namespace vedette::map {

/// An unbranched run of one river's reaches, in miles.
struct RiverChain {
    std::size_t river = 0; ///< An index into Land::rivers.
    Line corners;
};

/// Joins every river's reaches end to end. A tributary comes after the chain that it flows into.
std::vector<RiverChain> river_chains(const Land& land);

/// Whether a point is on the chain, allowing for rounding.
bool lies_on(Point point, const RiverChain& chain, const Land& land);

} // namespace vedette::map
