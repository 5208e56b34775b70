#pragma once

#include "renderers/map/land.hpp"
#include "renderers/map/lines.hpp"

namespace vedette::map {

struct RoadCourse {
    Road road;
    Line line;
};

/// Each step of road as a curve, in miles, that runs on smoothly into the next. A road that heads for the edge of
/// the land runs off it.
std::vector<RoadCourse> road_courses(const Land& land);

} // namespace vedette::map
