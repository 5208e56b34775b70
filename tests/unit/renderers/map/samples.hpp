#pragma once

#include "renderers/map/scene.hpp"

#include <string_view>

namespace vedette::map::samples {

constexpr Livery blue{0, canvas::rgb(0x1f4e9c)};
constexpr Livery red{1, canvas::rgb(0xb3261e)};
constexpr Livery green{1, canvas::rgb(0x2e6b3a)};

/// Open country, with cells numbered row by row.
Land squares(int columns, int rows);
Land hexes(int columns, int rows);

/// The cell at "H5" on the Elbe.
CellIndex square(std::string_view reference);

/// Twelve squares by nine, with every kind of cover, and a day on it with every kind of symbol.
Land elbe();
Scene day_on_the_elbe();

/// Hexes with a river through them, and towns and roads with no grid.
Land downland();
Land townland(int towns);

/// Counters, flags and depots heaped on a few of the land's cells.
Scene throng(const Land& land, int counters, int seed);

} // namespace vedette::map::samples
