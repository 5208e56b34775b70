#include "renderers/map/layers/outlines.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

/// An open coast is carried on from its two ends, and closed far out to sea.
Line sea_beyond(Line coast, Point seaward, const Rect& area) {
    const double far = 2 * (area.width + area.height) + distance(coast.front(), area.centre());
    const Point along = sideways(seaward) * (dot(coast.back() - coast.front(), sideways(seaward)) < 0 ? -far : far);
    const Point first = coast.front() - along;
    const Point last = coast.back() + along;
    coast.insert(coast.begin(), {first + seaward * far, first});
    coast.insert(coast.end(), {last, last + seaward * far});
    return coast;
}

/// Runs the other way round from the outline, so that the two together enclose what is outside it.
Line island_outline(Line outline) {
    double twice_area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        twice_area += dot(sideways(outline[i]), outline[(i + 1) % outline.size()]);
    }
    if (twice_area > 0) {
        std::ranges::reverse(outline);
    }
    return outline;
}

bool is_in_lake(const Shore& island, const Shore& lake) {
    if (island.kind != ShoreKind::island || lake.kind != ShoreKind::lake) {
        return false;
    }
    const Point from = island.line.front();
    const Point away{bounds(lake.line).x - 1, from.y + 0.137};
    bool inside = false;
    for (std::size_t i = 1; i < lake.line.size(); ++i) {
        inside = inside != intersection(from, away, lake.line[i - 1], lake.line[i]).has_value();
    }
    return inside;
}

/// The water of a lake, less its islands.
Path lake_outline(const Shore& lake, const Ground& ground) {
    Line outline = island_outline(course_of(lake.line, ground));
    std::ranges::reverse(outline);
    Path water = Path().polygon(outline);
    for (const Shore& island : ground.land.shores) {
        if (is_in_lake(island, lake)) {
            water.polygon(island_outline(course_of(island.line, ground)));
        }
    }
    return water;
}

void paint_sea(Canvas& canvas, const Path& sea, const Path& coast, double unit) {
    const Canvas::Scope scope(canvas);
    canvas.clip(sea);
    const Colour deep = mix(inks::water, inks::white, 0.35);
    canvas.fill(sea, deep);
    for (const double offshore : {26.0, 15.0, 7.0}) {
        canvas.stroke(coast, {mix(deep, inks::bank, 0.42 - offshore / 90), 2 * (offshore + 1) * unit});
        canvas.stroke(coast, {mix(deep, inks::water, 1 - offshore / 30), 2 * offshore * unit});
    }
}

} // namespace

void paint_shores(Canvas& canvas, const Ground& ground) {
    const Sheet& sheet = ground.sheet;
    const Rect all = sheet.area.grown(9);
    Path ocean =
        Path().polygon({{all.x, all.y}, {all.right(), all.y}, {all.right(), all.bottom()}, {all.x, all.bottom()}});
    Path islands;
    Path coasts;
    for (const Shore& shore : ground.land.shores) {
        const Line line = course_of(shore.line, ground);
        if (shore.kind == ShoreKind::island) {
            if (std::ranges::none_of(ground.land.shores, [&](const Shore& lake) { return is_in_lake(shore, lake); })) {
                ocean.polygon(island_outline(line));
                islands.polygon(line);
            }
            coasts.polygon(line);
        } else if (shore.kind == ShoreKind::lake) {
            const Path water = lake_outline(shore, ground);
            paint_sea(canvas, water, water, sheet.unit);
            coasts.polygon(line);
        } else if (shore.seaward != Point{}) {
            const Line sea = sea_beyond(line, shore.seaward, sheet.area);
            paint_sea(canvas, Path().polygon(sea), Path().polygon(sea), sheet.unit);
            coasts.polygon(sea);
        } else {
            canvas.stroke(Path().polyline(line), {inks::water.with_alpha(0.6), 12 * sheet.unit});
            coasts.polyline(line);
        }
    }
    if (!islands.steps().empty()) {
        paint_sea(canvas, ocean, islands, sheet.unit);
    }
    canvas.stroke(coasts, {inks::bank, 1.8 * sheet.unit});
}

void paint_frontier(Canvas& canvas, const Line& line, double unit) {
    constexpr Colour wash = canvas::rgb(0xb5687a);
    canvas.stroke(Path().polyline(line), {wash.with_alpha(0.17), 13 * unit});
    canvas.stroke(Path().polyline(line),
                  {mix(wash, inks::black, 0.35), 1.8 * unit, {12 * unit, 6 * unit, 0.1, 6 * unit}});
}

void paint_frontiers(Canvas& canvas, const Ground& ground) {
    for (const Frontier& frontier : ground.land.frontiers) {
        paint_frontier(canvas, course_of(frontier.line, ground), ground.sheet.unit);
    }
}

} // namespace vedette::map
