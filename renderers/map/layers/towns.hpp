#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// A ring of bastions, each a spade with two flanks. `curtain` and `tips` are distances from the centre.
Path ramparts(Point centre, double curtain, double tips, int bastions);

void paint_town(Canvas& canvas, const PlacedTown& town);

/// The names of towns and rivers.
void paint_names(Canvas& canvas, const std::vector<Name>& names);

} // namespace vedette::map
