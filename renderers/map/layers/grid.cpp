#include "renderers/map/layers/grid.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

/// Where cells are too small to hold one each, references are spaced out.
void paint_references(Canvas& canvas, const Ground& ground) {
    const Sheet& sheet = ground.sheet;
    const canvas::Font font{.size = std::clamp(sheet.pitch * 0.15, 12.0, 21.0)};
    const double rise = sheet.pitch > 50 ? 0.36 * sheet.pitch : 0;
    Obstacles printed;
    for (const Cell& cell : ground.land.cells) {
        const Point at = sheet.project(cell.centre) - Point{0, rise};
        const Rect room = Rect::around(at, rise > 0 ? 1 : 80, rise > 0 ? 1 : 80);
        if (cell.reference.empty() || !sheet.area.contains(at) || printed.cost_of(room) != 0) {
            continue;
        }
        const Rect box = Rect::around(at, canvas::measure(cell.reference, font).width, 0.7 * font.size);
        if (ground.obstacles.cost_of(box) != forbidden && sheet.area.contains(box)) {
            printed.add(room);
            canvas.text(
                cell.reference, {at.x, baseline_for(at.y, font)},
                {font, mix(inks::sepia, inks::paper, 0.25), canvas::Align::centre, 1.3, inks::paper.with_alpha(0.75)});
        }
    }
}

/// The marks between `from` and `to`, in pixels, thinned until they are `room` apart.
std::vector<RulerMark> spaced_marks(const std::vector<RulerMark>& marks, double origin, double scale, double from,
                                    double to, double room) {
    std::vector<RulerMark> kept;
    for (const RulerMark& mark : marks) {
        const double at = origin + mark.at * scale;
        if (at > from && at < to && (kept.empty() || std::abs(at - kept.back().at) >= room)) {
            kept.push_back({at, mark.text});
        }
    }
    return kept;
}

} // namespace

void paint_grid(Canvas& canvas, const Ground& ground) {
    constexpr double finest_pitch = 10;
    if (ground.sheet.pitch >= finest_pitch) {
        Path outlines;
        for (const Cell& cell : ground.land.cells) {
            if (ground.nears(cell)) {
                outlines.polygon(ground.sheet.project(cell.outline));
            }
        }
        canvas.stroke(outlines, {.colour = inks::sepia.with_alpha(0.25), .width = 1.1, .ends = canvas::Ends::square});
    }
    paint_references(canvas, ground);
}

void paint_frame(Canvas& canvas, const Ground& ground) {
    const Sheet& sheet = ground.sheet;
    const auto& [x, y, width, height] = sheet.area;
    const double unit = sheet.margin_unit;
    canvas.stroke(Path().rectangle(sheet.area),
                  {.colour = inks::black, .width = 1.2 * unit, .ends = canvas::Ends::square});
    canvas.stroke(Path().rectangle(sheet.frame),
                  {.colour = inks::black, .width = 3 * unit, .ends = canvas::Ends::square});

    const double inset = (x - sheet.frame.x) / 2;
    const double size = ground.land.rows.size() > 99 ? 17 : 21;
    const canvas::TextStyle style{{.size = size * unit}, inks::black, canvas::Align::centre};
    const Point origin = sheet.project(Point{});
    for (const auto& [at, text] : spaced_marks(ground.land.columns, origin.x, sheet.scale, x, x + width, 38 * unit)) {
        canvas.text(text, {at, baseline_for(y - inset + unit, style.font)}, style);
        canvas.text(text, {at, baseline_for(y + height + inset, style.font)}, style);
    }
    for (const auto& [at, text] : spaced_marks(ground.land.rows, origin.y, sheet.scale, y, y + height, 26 * unit)) {
        canvas.text(text, {x - inset, baseline_for(at, style.font)}, style);
        canvas.text(text, {x + width + inset, baseline_for(at, style.font)}, style);
    }
}

} // namespace vedette::map
