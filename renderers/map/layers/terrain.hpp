#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// The layers that lie under the troops and never change, on a picture that ends at the foot of the frame.
Canvas paint_terrain(const Ground& ground);

} // namespace vedette::map
