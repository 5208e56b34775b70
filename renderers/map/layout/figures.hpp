#pragma once

#include "renderers/canvas/text.hpp"
#include "renderers/map/scene.hpp"

namespace vedette::map {

// The measurements of the symbols that carry text, at a symbol size of 1, shared by layout and painting.

struct Caption {
    std::string text;
    canvas::Font font;
    Point middle;
};

/// A full counter stands alone. A strip is the same on one line, so that several can share a cell.
enum class CounterForm { full, strip };

/// About the middle of the plate.
struct CounterFigure {
    CounterForm form = CounterForm::full;
    Rect box;
    Rect plate;
    Rect symbol;
    Rect bar;
    Rect tab; ///< The pale end of a strip, which holds its strength.
    Caption designation;
    Caption note;
    Point warning;
};

/// A strip is stretched to `least_width`, so that a stack has straight sides.
CounterFigure counter_figure(const Counter& counter, CounterForm form, double least_width = 0);

/// About the middle of the symbol.
struct MarkerFigure {
    Rect box;
    Caption caption;
};

MarkerFigure headquarters_figure(const Headquarters& headquarters);
MarkerFigure depot_figure(const Depot& depot);

/// A figure's box at a symbol size of `unit`.
constexpr Rect scaled_box(const Rect& box, double unit) {
    return {box.x * unit, box.y * unit, box.width * unit, box.height * unit};
}

constexpr double battle_radius = 18;
/// How far an objective's ring stands out from its town.
constexpr double objective_margin = 7;

} // namespace vedette::map
