#pragma once

#include "renderers/canvas/shapes.hpp"

#include <optional>
#include <vector>

namespace vedette::map {

using canvas::Point;
using canvas::Rect;

using Line = std::vector<Point>;

/// The same direction with a length of 1; east, if it has none.
Point unit_vector(Point direction);
/// A quarter turn clockwise.
Point sideways(Point direction);
Point between(Point from, Point to, double share = 0.5);
Rect bounds(const std::vector<Point>& points);

double length_of(const Line& line);
/// The direction of travel at one of the line's points.
Point heading(const Line& line, std::size_t index);
std::size_t nearest_index(const Line& line, Point to);
double distance_to_segment(Point point, Point from, Point to);
double distance_to_line(Point point, const Line& line);
std::optional<Point> intersection(Point a, Point b, Point c, Point d);

/// The part of a straight way that is in a box, as shares of the way. There is none unless it enters before it leaves.
struct Passage {
    double enters = 0;
    double leaves = 1;
};
Passage passage(Point from, Point to, const Rect& box);

/// The last of its points that is `gap` or more from its end, or else its first.
Point point_before_end(const Line& line, double gap);

/// With every loop cut out, at the point where the line crosses itself.
Line unknotted(const Line& line);
/// Evenly spaced points, no more than `step` apart, with the same two ends.
Line resampled(const Line& line, double step);
/// Rounded off over about the square root of `passes` points, with the same two ends.
Line smoothed(Line line, int passes);
/// The outline of a band along the line, as wide at each point as `widths` says.
std::vector<Point> ribbon(const Line& line, const std::vector<double>& widths);

} // namespace vedette::map
