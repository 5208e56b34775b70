#pragma once

#include "renderers/map/layers/livery.hpp"

namespace vedette::map {

// These draw about (0, 0), at a symbol size of 1.

void paint_headquarters(Canvas& canvas, const Headquarters& headquarters);
void paint_depot(Canvas& canvas, const Depot& depot);
void paint_battle(Canvas& canvas, const Battle& battle, int count = 1);
void paint_objective(Canvas& canvas, const Objective& objective, double radius);

} // namespace vedette::map
