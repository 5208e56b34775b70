#pragma once

#include "pipeline/routes/ways.hpp"

namespace vedette {

/// The way from a main depot to its side's entry, with both ends: by main roads if they join the two, else by any
/// roads, else across country. Just the depot if the side has no entry, and empty if there is no way at all.
std::vector<Place> main_supply_route(const Ways& ways, Place depot, std::span<const Place> entry);

} // namespace vedette
