#pragma once

#include "pipeline/routes/ways.hpp"

namespace vedette {

/// The way from a main depot to its side's entry, with both ends: by main roads or navigable river if they join the
/// two, else by any roads, else across country. Just the depot if the side has no entry, and empty if there is no way
/// at all.
std::vector<Place> main_supply_route(const Ways& ways, Place depot, std::span<const Place> entry);

/// How far a depot reaches.
struct SupplyRange {
    /// Legal steps, from the depot or from wherever its barges can land.
    int overland = 0;
    /// Steps along a navigable river, before those.
    int by_water = 0;
};

/// The places that a depot can feed by a way on which no place is `barred`, each with its steps overland.
std::map<Place, int> supply_reach(const Ways& ways, Place depot, SupplyRange range,
                                  const std::function<bool(Place)>& barred);

} // namespace vedette
