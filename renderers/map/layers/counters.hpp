#pragma once

#include "renderers/map/layers/livery.hpp"

namespace vedette::map {

// These draw about (0, 0), at a symbol size of 1.

void paint_counter(Canvas& canvas, const Counter& counter, const CounterFigure& figure);
void paint_arm(Canvas& canvas, Arm arm, const Rect& frame, Colour colour);
void paint_supply_warning(Canvas& canvas, Point at);
/// A line of battlements standing on the top of `plate`.
void paint_entrenchment(Canvas& canvas, const Rect& plate);

} // namespace vedette::map
