#pragma once

#include "renderers/map/layout/placer.hpp"
#include "renderers/map/layout/troops.hpp"

#include <span>
#include <vector>

namespace vedette::map {

/// Counters one above another, about the middle of their plates, and the spot that was found for them.
struct Stack {
    std::vector<PlacedCounter> counters;
    std::vector<std::size_t> indices; ///< Of each, among the scene's counters.
    Footprint footprint;
    Spot spot;
};

/// The best way for a few of one cell's counters to stand: alone, in a stack, or in two on either side of a town.
/// Empty if there is no room. It takes no ground.
std::vector<Stack> arrange(const Scene& scene, std::span<const std::size_t> indices, Placer& placer,
                           const Ground& ground);

/// Troops are a little larger than the land's symbols, where those are small.
double troop_unit(const Sheet& sheet);

} // namespace vedette::map
