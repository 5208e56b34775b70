#pragma once

#include "pipeline/model/map.hpp"

namespace vedette {

long miles_along(const Map& map, const std::vector<Place>& path);

/// "27 miles": by road where stages differ in length, and otherwise by counting steps.
std::string miles_between(const Map& map, Place from, Place to);

} // namespace vedette
