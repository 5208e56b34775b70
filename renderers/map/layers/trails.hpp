#pragma once

#include "renderers/map/layers/livery.hpp"
#include "renderers/map/layout/troops.hpp"

namespace vedette::map {

/// Those of one livery that follow one another in the list merge where they meet. `sheer` lets the ground show through.
void paint_marches(Canvas& canvas, const std::vector<Trail>& marches, double unit, bool sheer);
void paint_march(Canvas& canvas, const Trail& march, double unit);
void paint_retreat(Canvas& canvas, const Trail& retreat, double unit);
/// A screen's: one at each point of the line.
void paint_pickets(Canvas& canvas, const Trail& pickets, double unit);
/// Dotted, and ending in an eye for a scout or else an open point. A screen's is its pickets.
void paint_errand(Canvas& canvas, const PlacedErrand& errand, double unit);
/// The band that joins a column's tail to its head.
void paint_column(Canvas& canvas, const Trail& column, double unit);
void paint_ties(Canvas& canvas, const std::vector<Tie>& ties, double unit);
void paint_held_hex(Canvas& canvas, const Trail& hex, double unit);

void paint_open_route(Canvas& canvas, const Trail& route, double unit);
void paint_cut_route(Canvas& canvas, const Trail& route, double unit);

void paint_region(Canvas& canvas, const Region& region, double unit);

/// A wash of its holder's colour, and an unbroken border unless he wears white.
void paint_territory(Canvas& canvas, const Region& region, const Livery& holder, double unit);
/// Filled with its own colour, with no border.
void paint_heat(Canvas& canvas, const Region& region);

} // namespace vedette::map
