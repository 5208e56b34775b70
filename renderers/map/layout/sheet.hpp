#pragma once

#include "renderers/map/land.hpp"
#include "renderers/map/lines.hpp"

namespace vedette::map {

/// Where the land falls on the picture, and how large things are drawn.
struct Sheet {
    int width = 0;
    Rect area;              ///< The map proper, in pixels.
    Rect frame;             ///< The area with its rulers.
    Rect window;            ///< The miles that the area shows.
    double scale = 1;       ///< Pixels to the mile.
    double pitch = 1;       ///< Pixels between neighbouring cells.
    double unit = 1;        ///< The size of symbols, which are designed at 1.
    double margin_unit = 1; ///< The same for the heading and the legend.

    Point project(Point miles) const { return Point{area.x, area.y} + (miles - Point{window.x, window.y}) * scale; }
    Line project(Line miles) const;
    Point to_miles(Point pixels) const {
        return Point{window.x, window.y} + (pixels - Point{area.x, area.y}) * (1 / scale);
    }
};

bool has_outlines(const Land& land);

/// The miles that a map of the whole land shows.
Rect extent(const Land& land);

Sheet whole_sheet(const Land& land);

/// A closer view of some cells and the country round them.
Sheet close_sheet(const Land& land, const std::vector<CellIndex>& cells);

} // namespace vedette::map
