#pragma once

#include "pipeline/import/readers/atlas.hpp"

namespace vedette::intake {

/// Lines of road, snapped into a graph.
struct RoadNet {
    struct Stretch {
        double miles = 0;
        bool main = false;
    };

    /// The atlas's towns in their order, and then junctions.
    Polyline nodes;
    /// By the indexes of their ends, the lower first.
    std::map<std::pair<std::size_t, std::size_t>, Stretch> stretches;
};

/// A road goes through each town that it passes within `snap` miles of. Roads join where one ends on another, or where
/// they have a point in common. Junctions of only two roads are smoothed away. Throws BadInput if there are too many.
RoadNet snap_roads(const Atlas& atlas, double snap);

} // namespace vedette::intake
