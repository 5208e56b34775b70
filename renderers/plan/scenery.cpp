#include "renderers/map/noise.hpp"
#include "renderers/plan/layers.hpp"

#include <numbers>

namespace vedette::plan {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr Colour foliage = canvas::rgb(0xc3d0a0);
constexpr Colour dark_foliage = canvas::rgb(0x758a55);

Point bearing(double turns) {
    return {std::cos(turns * full_turn), std::sin(turns * full_turn)};
}

/// A point so far out towards the scenery's edge, which is only roughly round.
Point towards_edge(const Scenery& scenery, double turns, double share) {
    const double swell = 1 + 0.07 * map::noise(scenery.at + bearing(turns) * 1.4, 3);
    return scenery.at + bearing(turns) * (scenery.radius * share * swell);
}

Path contour(const Scenery& scenery, double share) {
    constexpr int corners = 72;
    std::vector<Point> points;
    points.reserve(corners);
    for (int corner = 0; corner < corners; ++corner) {
        points.push_back(towards_edge(scenery, 1.0 * corner / corners, share));
    }
    return Path().polygon(points);
}

/// Calls `paint` with points about `spacing` apart, from the north down, and a number from -1 to 1 for each.
void strew(const Scenery& scenery, double spacing, double margin, auto paint) {
    const int reach = static_cast<int>(scenery.radius / spacing) + 1;
    const int seed = static_cast<int>(scenery.at.x + 100 * scenery.at.y);
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Point jitter{map::scatter(column, row, seed), map::scatter(column, row, seed + 1)};
            const Point offset = (Point{column + (row % 2 == 0 ? 0 : 0.5), row * 0.87} + jitter * 0.2) * spacing;
            if (length(offset) < scenery.radius - margin) {
                paint(scenery.at + offset, map::scatter(column, row, seed + 2));
            }
        }
    }
}

void paint_hill(Canvas& canvas, const Scenery& hill) {
    canvas.fill(contour(hill, 1), mix(inks::paper, inks::sepia, 0.2));
    canvas.fill(contour(hill, 0.68), mix(inks::paper, inks::sepia, 0.09));
    constexpr int strokes = 90;
    Path hachures;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const double turns = 1.0 * stroke / strokes;
        hachures.line(towards_edge(hill, turns, 0.68), towards_edge(hill, turns, stroke % 2 == 0 ? 1 : 0.86));
    }
    canvas.stroke(hachures, {inks::sepia.with_alpha(0.65), 0.07});
}

void paint_wood(Canvas& canvas, const Scenery& wood) {
    canvas.fill(contour(wood, 1), mix(inks::paper, foliage, 0.7));
    strew(wood, 1.35, 0.4, [&](Point at, double chance) {
        map::fill_and_edge(canvas, Path().circle(at, 0.52 + 0.1 * chance), foliage, dark_foliage.with_alpha(0.7), 0.06);
    });
}

void paint_house(Canvas& canvas, Point at, double across, double down) {
    map::fill_and_edge(canvas, Path().rectangle(Rect::around(at, across, down)), mix(inks::brick, inks::paper, 0.35),
                       inks::sepia, 0.06);
}

void paint_farm(Canvas& canvas, const Scenery& farm) {
    canvas.fill(contour(farm, 1), mix(inks::paper, inks::gold, 0.25).with_alpha(0.85));
    canvas.stroke(contour(farm, 1), {dark_foliage, 0.14, {0.05, 0.25}});
    const double unit = farm.radius / 3;
    paint_house(canvas, farm.at + Point{0, -1.4} * unit, 2.4 * unit, 0.8 * unit);
    paint_house(canvas, farm.at + Point{-1.4, 0.5} * unit, 0.8 * unit, 1.8 * unit);
    paint_house(canvas, farm.at + Point{1.2, 1.1} * unit, 1.2 * unit, 0.8 * unit);
}

void paint_town(Canvas& canvas, const Scenery& town) {
    canvas.fill(contour(town, 1), mix(inks::paper, inks::brick, 0.16).with_alpha(0.85));
    strew(town, 1.6, 0.8,
          [&](Point at, double chance) { paint_house(canvas, at, 0.85 + 0.25 * chance, 0.8 - 0.2 * chance); });
}

/// A rampart with bastions.
Path rampart(const Scenery& scenery) {
    constexpr int bastions = 8;
    std::vector<Point> points;
    for (int bastion = 0; bastion < bastions; ++bastion) {
        for (const auto& [part, share] :
             {std::pair{-0.2, 0.95}, {-0.17, 1.04}, {0.0, 1.15}, {0.17, 1.04}, {0.2, 0.95}}) {
            points.push_back(scenery.at + bearing((bastion + 0.5 + part) / bastions) * (scenery.radius * share));
        }
    }
    return Path().polygon(points);
}

void paint_rough_ground(Canvas& canvas, const Scenery& ground) {
    const bool wet = ground.ground == Terrain::marsh;
    canvas.fill(contour(ground, 1), (wet ? inks::water : inks::sepia).with_alpha(wet ? 0.35 : 0.08));
    Path marks;
    strew(ground, 1.9, 0.6, [&](Point at, double chance) {
        if (wet) {
            marks.line(at - Point{0.55, 0}, at + Point{0.55, 0}).line(at, at - Point{0, 0.5});
            marks.line(at - Point{0.2, 0}, at - Point{0.35, 0.35}).line(at + Point{0.2, 0}, at + Point{0.35, -0.35});
        } else {
            marks.polyline({at - Point{0.4, 0}, at - Point{0.1 * chance, 0.4}, at + Point{0.4, 0}});
        }
    });
    canvas.stroke(marks, {wet ? inks::bank : inks::sepia, 0.07});
}

} // namespace

void paint_scenery(Canvas& canvas, const Scenery& scenery) {
    switch (scenery.ground) {
    case Terrain::hills: paint_hill(canvas, scenery); break;
    case Terrain::woods: paint_wood(canvas, scenery); break;
    case Terrain::farms: paint_farm(canvas, scenery); break;
    case Terrain::town: paint_town(canvas, scenery); break;
    case Terrain::walled_town:
        paint_town(canvas, scenery);
        canvas.stroke(rampart(scenery), {inks::black, 0.22});
        break;
    case Terrain::earthworks: canvas.stroke(rampart(scenery), {inks::sepia, 0.3}); break;
    case Terrain::broken:
    case Terrain::marsh: paint_rough_ground(canvas, scenery); break;
    case Terrain::open:
    case Terrain::bridge:
    case Terrain::ford: break; // Crossings are drawn with their river.
    }
}

} // namespace vedette::plan
