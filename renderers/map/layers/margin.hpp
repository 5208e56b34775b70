#pragma once

#include "renderers/map/layers/legend_entries.hpp"

namespace vedette::map {

/// The title and date, above the frame.
void paint_heading(Canvas& canvas, const Scene& scene, const Sheet& sheet);

/// The entries set in rows under the frame, with the scale bar at the end of the last.
struct Legend {
    std::vector<LegendEntry> entries;
    std::vector<Rect> boxes; ///< One for each entry.
    Rect scale_box;
    int sheet_height = 0;
    Terms terms;
};

Legend lay_out_legend(std::vector<LegendEntry> entries, const Terms& terms, const Sheet& sheet);
void paint_legend(Canvas& canvas, const Legend& legend, const Sheet& sheet);

} // namespace vedette::map
