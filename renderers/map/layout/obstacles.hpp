#pragma once

#include "renderers/canvas/shapes.hpp"

#include <limits>
#include <map>
#include <vector>

namespace vedette::map {

/// The cost of covering something that must never be covered.
constexpr double forbidden = std::numeric_limits<double>::infinity();

/// What is on the sheet already, and how much it would matter to cover it.
class Obstacles {
public:
    /// `cost` is for each square pixel covered.
    void add(const canvas::Rect& box, double cost = forbidden);
    /// Adds a band along a line whose points are no further apart than its width.
    void add_line(const std::vector<canvas::Point>& line, double width, double cost);

    double cost_of(const canvas::Rect& box) const;

private:
    struct Obstacle {
        canvas::Rect box;
        double cost = 0;
    };
    std::map<std::pair<int, int>, std::vector<Obstacle>> buckets_;
};

} // namespace vedette::map
