#pragma once

#include "pipeline/reports/map/day_map.hpp"

namespace vedette {

/// The map with no troops, as the bytes of a PNG file. Over the umpire's picture, it shows what the rules go by.
std::string proof_sheet(const Theatre& theatre, const Backdrops& backdrops);

} // namespace vedette
