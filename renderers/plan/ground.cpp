#include "renderers/map/noise.hpp"
#include "renderers/plan/layers.hpp"

#include <algorithm>

namespace vedette::plan {
namespace {

/// What is built is painted over the roads and rivers.
bool is_built(const Scenery& scenery) {
    switch (scenery.ground) {
    case Terrain::farms:
    case Terrain::town:
    case Terrain::walled_town:
    case Terrain::earthworks: return true;
    case Terrain::open:
    case Terrain::woods:
    case Terrain::hills:
    case Terrain::broken:
    case Terrain::marsh:
    case Terrain::bridge:
    case Terrain::ford: break;
    }
    return false;
}

Path winding(const std::vector<Line>& lines) {
    Path path;
    for (const Line& line : lines) {
        const int steps = std::max(1, static_cast<int>(distance(line.from, line.to) * 2));
        path.move_to(wandered(line.from));
        for (int step = 1; step <= steps; ++step) {
            path.line_to(wandered(line.from + (line.to - line.from) * (1.0 * step / steps)));
        }
    }
    return path;
}

double distance_to(const Line& line, Point at) {
    const Point run = line.to - line.from;
    return distance(at, line.from + run * std::clamp(dot(at - line.from, run) / dot(run, run), 0.0, 1.0));
}

/// A bridge lies along its road, and a ford across its river.
void paint_crossing(Canvas& canvas, const Plan& plan, const Crossing& crossing) {
    const std::vector<Line>& lines = crossing.ford ? plan.rivers : plan.roads;
    const Line& line =
        *std::ranges::min_element(lines, {}, [&](const Line& each) { return distance_to(each, crossing.at); });
    const Point run = line.to - line.from;
    const Canvas::Scope scope(canvas);
    canvas.translate(wandered(crossing.at));
    canvas.rotate(crossing.ford ? std::atan2(run.x, -run.y) : std::atan2(run.y, run.x));
    Path sides;
    for (const double hand : {-1.0, 1.0}) {
        sides.polyline({{-1.7, hand * 1.1}, {-1.2, hand * 0.6}, {1.2, hand * 0.6}, {1.7, hand * 1.1}});
    }
    if (crossing.ford) {
        canvas.stroke(sides, {inks::black, 0.12, {0.2, 0.3}});
        return;
    }
    canvas.fill(Path().rectangle(Rect::around({}, 2.4, 1.2)), inks::margin);
    canvas.stroke(sides, {inks::black, 0.16});
}

} // namespace

Point wandered(Point at) {
    return at + map::drift(at * (1.0 / 7), 5) * 0.6;
}

void paint_ground(Canvas& canvas, const Plan& plan) {
    for (const Board& board : plan.boards) {
        if (!board.outline.empty()) {
            canvas.stroke(Path().polygon(board.outline), {mix(inks::paper, inks::sepia, 0.35), 0.07});
        }
    }

    for (const Scenery& scenery : plan.scenery) {
        if (!is_built(scenery)) {
            paint_scenery(canvas, scenery);
        }
    }
    const Path rivers = winding(plan.rivers);
    canvas.stroke(rivers, {inks::bank, 1.4});
    canvas.stroke(rivers, {inks::water, 1.2});
    const Path roads = winding(plan.roads);
    canvas.stroke(roads, {mix(inks::paper, inks::sepia, 0.7), 0.7});
    canvas.stroke(roads, {inks::margin, 0.52});
    for (const Scenery& scenery : plan.scenery) {
        if (is_built(scenery)) {
            paint_scenery(canvas, scenery);
        }
    }
    for (const Crossing& crossing : plan.crossings) {
        paint_crossing(canvas, plan, crossing);
    }
}

} // namespace vedette::plan
