#pragma once

#include "renderers/map/land.hpp"
#include "renderers/map/lines.hpp"

namespace vedette::map {

struct RiverCourse {
    std::string name;
    Line line;                  ///< From upstream to downstream.
    std::vector<double> widths; ///< At each point, in pixels at a symbol size of 1.
};

/// The rivers as they are drawn, in miles: rounded, meandering, and joined to one another. No point of a river moves
/// as far as the nearest cell's centre, so every place stays on its own bank.
std::vector<RiverCourse> river_courses(const Land& land);

} // namespace vedette::map
