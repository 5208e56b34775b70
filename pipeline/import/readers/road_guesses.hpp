#pragma once

#include "pipeline/import/readers/atlas.hpp"

#include <functional>

namespace vedette::intake {

/// Links neighbouring towns, unless a third lies between them, or water does. It tells of those that water parts.
/// Only the links that are `wanted` are given or told of.
std::vector<Link> guess_roads(const Atlas& atlas, const std::function<bool(Link)>& wanted, Diagnostics& diagnostics);

} // namespace vedette::intake
