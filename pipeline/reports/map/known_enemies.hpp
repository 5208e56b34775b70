#pragma once

#include "pipeline/view/view.hpp"

#include <set>

namespace vedette {

/// Where the view shows that an enemy of that side bars a supply line: corps in sight, and garrisons as last seen.
std::set<Place> places_barred_to(const View& view, const SideKey& side);

} // namespace vedette
