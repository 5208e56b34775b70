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
    std::map<Link, Stretch> stretches;
    /// The roads that pass fewer than two nodes.
    std::vector<const AtlasLine*> unused;
};

/// A road goes through each town that it passes within `snap` miles of. Roads join where one ends on another, or where
/// they have a point in common. Junctions of only two roads are smoothed away. Throws BadInput if there are too many.
RoadNet snap_roads(const Atlas& atlas, double snap);

/// Warns if the links make several networks. `names` has a name, or nothing, for each point. A network is called
/// by the first that it has.
void tell_of_networks(const std::vector<Link>& links, const std::vector<std::string>& names, Diagnostics& diagnostics);

} // namespace vedette::intake
