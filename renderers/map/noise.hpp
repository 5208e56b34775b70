#pragma once

#include "renderers/canvas/shapes.hpp"

namespace vedette::map {

/// An arbitrary number from -1 to 1 that depends only on the arguments.
double scatter(int x, int y, int seed);

/// From -1 to 1, changing smoothly over a distance of about 1.
double noise(canvas::Point at, int seed);

/// Two independent noises, as a displacement.
canvas::Point drift(canvas::Point at, int seed);

/// Eases from 0 to 1 as `share` does, and stays there beyond.
double ease(double share);

} // namespace vedette::map
