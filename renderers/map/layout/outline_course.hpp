#pragma once

#include "renderers/map/lines.hpp"

namespace vedette::map {

/// A coast or a frontier in miles, bent a little and with its corners rounded, as it is drawn.
Line outline_course(const Line& miles, double pitch);

} // namespace vedette::map
