#pragma once

#include "pipeline/model/geometry.hpp"

// Plane geometry in whole numbers, so that every platform finds the same places and bridges.

namespace vedette {

/// Rounded to the nearest, halves away from zero.
long rounded_quotient(long dividend, long divisor);

/// Rounded down.
long whole_root(long square);

long line_length(const std::vector<Point>& line);

/// The point that is `part` of `whole` of the way along.
Point point_along(const std::vector<Point>& line, long part, long whole);

/// Whether a-b cuts c-d. A point that is on a line counts as being to one side of it, so that a chain of segments is
/// cut once where it passes over another.
bool segments_cross(Point a, Point b, Point c, Point d);

bool encloses(const std::vector<Point>& outline, Point point);

} // namespace vedette
