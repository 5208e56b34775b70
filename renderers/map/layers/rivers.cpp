#include "renderers/map/layers/rivers.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

Path water_of(const RiverCourse& river, double share, double extra) {
    std::vector<double> widths = river.widths;
    for (double& width : widths) {
        width = width * share + extra;
    }
    return Path().polygon(ribbon(river.line, widths));
}

/// A band with round ends, that reaches `breadth` times the river's width to each side.
void add_meadow(Path& meadows, const RiverCourse& river, double breadth) {
    if (river.line.size() < 2) {
        return;
    }
    std::vector<double> widths = river.widths;
    for (double& width : widths) {
        width *= 2 * breadth;
    }
    // It must run the same way round as a circle, or they would cancel where they overlap.
    Line outline = ribbon(river.line, widths);
    std::ranges::reverse(outline);
    meadows.polygon(outline)
        .circle(river.line.front(), widths.front() / 2)
        .circle(river.line.back(), widths.back() / 2);
}

void paint_parapets(Canvas& canvas, double half, double gap) {
    Path parapets;
    for (const double end : {-1.0, 1.0}) {
        for (const double edge : {-1.0, 1.0}) {
            parapets.polyline({{end * gap, edge * 5.5}, {end * half, edge * 5.5}, {end * (half + 5), edge * 10.5}});
        }
    }
    canvas.stroke(parapets, {inks::black, 2});
}

} // namespace

void paint_valleys(Canvas& canvas, const Ground& ground) {
    for (const double breadth : {2.6, 2.0, 1.4}) {
        Path meadows;
        for (const RiverCourse& river : ground.rivers) {
            add_meadow(meadows, river, breadth);
        }
        canvas.fill(meadows, canvas::rgb(0xc0dc9c).with_alpha(0.085));
    }
}

void paint_rivers(Canvas& canvas, const std::vector<RiverCourse>& rivers, double unit) {
    // All the banks go down before any water, so that a confluence is open.
    for (const RiverCourse& river : rivers) {
        canvas.fill(water_of(river, 1, 2.2 * unit), inks::bank);
    }
    for (const RiverCourse& river : rivers) {
        canvas.fill(water_of(river, 1, 0), inks::water);
    }
    for (const RiverCourse& river : rivers) {
        canvas.fill(water_of(river, 0.45, 0), mix(inks::water, inks::white, 0.28));
    }
}

void paint_crossing(Canvas& canvas, const PlacedCrossing& crossing, double unit) {
    const Canvas::Scope scope(canvas);
    canvas.translate(crossing.at);
    canvas.rotate(std::atan2(crossing.along.y, crossing.along.x));
    canvas.scale(unit);
    const double water = crossing.span / unit / 2;
    const double half = water + 3.5;
    switch (crossing.kind) {
    case CrossingKind::bridge: paint_parapets(canvas, half, 0); break;
    case CrossingKind::ford:
        canvas.fill(Path().rectangle(Rect::around({}, 2 * water, 8)), inks::water);
        canvas.stroke(Path().line({-half - 2, -3.5}, {half + 3, -3.5}).line({-half - 2, 3.5}, {half + 3, 3.5}),
                      {inks::black, 2.2, {0.1, 4.2}});
        break;
    case CrossingKind::broken_bridge: {
        paint_parapets(canvas, half + 2, water + 1);
        canvas.fill(Path().rectangle(Rect::around({}, 2 * water, 9)), inks::water);
        const Path cross = Path().line({-6, -7}, {6, 7}).line({-6, 7}, {6, -7});
        canvas.stroke(cross, {inks::white, 5.5});
        canvas.stroke(cross, {canvas::rgb(0xb3261e), 3});
        break;
    }
    }
}

} // namespace vedette::map
