#pragma once

#include "pipeline/import/readers/atlas.hpp"

namespace vedette::intake {

/// Measures in miles, among coordinates whose units are `scale` miles across and down.
struct Tape {
    Coordinates scale;

    double between(Coordinates a, Coordinates b) const;
    double length(const Polyline& line) const;

    /// The nearest that a line comes to a point.
    struct Approach {
        double off = 0;
        double along = 0;
    };
    Approach approach(const Polyline& line, Coordinates point) const;

    /// Without the points that are less than `tolerance` out of line.
    Polyline straightened(const Polyline& line, double tolerance) const;
    /// Wider by so many miles on every side.
    Box grown(const Box& box, double miles) const;
};

Box box_round(const Polyline& points);

/// The stretches of a line that are in the box, cut at its edges.
std::vector<Polyline> clipped(const Polyline& line, const Box& box);

} // namespace vedette::intake
