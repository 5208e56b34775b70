#pragma once

#include "pipeline/model/map.hpp"
#include "renderers/map/land.hpp"

namespace vedette {

/// The map as the renderer takes it. Each place's index is its cell's.
map::Land land_of(const Map& source);

/// The umpire's picture of a map, unpacked.
struct Scan {
    std::shared_ptr<const canvas::Canvas> picture;
    /// How many times wider the file's picture is.
    double reduction = 1;
};

/// For a map that has a backdrop.
map::Underlay underlay_of(const Map& source, const Scan& scan);

std::vector<map::CellIndex> cells_of(const std::vector<Place>& places);

} // namespace vedette
