#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/troops.hpp"

#include <functional>

namespace vedette::map {

struct LegendEntry {
    std::string text;
    double symbol_width = 0;
    std::function<void(Canvas&)> paint; ///< Draws about (0, 0), at a symbol size of 1.
    std::string remark;                 ///< It is put in brackets after the text, when that has been cut to length.
};

/// An entry for each kind of thing that is on the sheet, and for nothing else: first the troops, then the land.
std::vector<LegendEntry> legend_entries(const Scene& scene, const Troops& troops, const Ground& ground);

} // namespace vedette::map
