#pragma once

#include "renderers/map/layout/obstacles.hpp"
#include "renderers/map/lines.hpp"

namespace vedette::map {

struct Leeway {
    double width = 0; ///< Of the band that is to be kept clear.
    double reach = 0; ///< The furthest that it may go to either side.
    double arch = 0;  ///< How far to the right its middle would be with nothing in the way.
    bool fixed_start = false;
    bool fixed_end = false;
};

/// An evenly spaced line, bent to either side round whatever costs more to cover than to avoid. The obstacles' costs
/// must be finite. Covering one of cost 1 is as bad as being `reach` off course, and one of 100 ten times as bad.
Line detoured(const Line& line, const Obstacles& obstacles, const Leeway& leeway);

} // namespace vedette::map
