#pragma once

#include "pipeline/reports/map/easel.hpp"
#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// What a day's page shows after its main map: a close-up of each front if the map is large, and for a side or a
/// player the supply map, on the eve of the campaign and whenever a corps is short or a depot is cut off.
std::vector<Picture> further_maps(const Easel& easel);

} // namespace vedette
