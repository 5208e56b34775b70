#include "renderers/map/layers/rivers.hpp"

namespace vedette::map {
namespace {

Path water_of(const RiverCourse& river, double share, double extra) {
    std::vector<double> widths = river.widths;
    for (double& width : widths) {
        width = width * share + extra;
    }
    return Path().polygon(ribbon(river.line, widths));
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
            for (std::size_t i = 0, last = 0; i < river.line.size(); ++i) {
                const double radius = breadth * river.widths[i];
                const bool is_end = i == 0 || i + 1 == river.line.size();
                if ((is_end || distance(river.line[last], river.line[i]) > 0.3 * radius) &&
                    ground.sheet.area.grown(radius).contains(river.line[i])) {
                    meadows.circle(river.line[i], radius);
                    last = i;
                }
            }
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
