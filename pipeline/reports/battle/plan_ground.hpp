#pragma once

#include "pipeline/reports/battle/cast.hpp"
#include "renderers/plan/plan.hpp"

namespace vedette::story {

constexpr double in_inches(int length) {
    return 1.0 * length / inch;
}

constexpr plan::Point point_of(Spot spot) {
    return {in_inches(spot.x), in_inches(spot.y)};
}

/// The whole table with nobody on it, and the map's rivers that pass it by.
plan::Plan plan_of_ground(const Cast& cast);

} // namespace vedette::story
