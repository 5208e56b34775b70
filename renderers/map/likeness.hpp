#pragma once

#include "renderers/canvas/likeness.hpp"
#include "renderers/map/scene.hpp"

namespace vedette::map {

VEDETTE_DRAWN_FROM(Livery, side, colour)
VEDETTE_DRAWN_FROM(Force, name, livery, remark)

/// It says only whether there is an underlay. Whoever brings one must add its version.
void add_members(canvas::Likeness& likeness, const Land& land);
void add_members(canvas::Likeness& likeness, const Terms& terms);
void add_members(canvas::Likeness& likeness, const Scene& scene);

} // namespace vedette::map
