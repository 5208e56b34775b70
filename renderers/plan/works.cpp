#include "renderers/map/layers/towns.hpp"
#include "renderers/map/noise.hpp"
#include "renderers/plan/layers.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vedette::plan {
namespace {

/// Rings of houses round a market place. Without walls, they thin out towards the fields.
void paint_houses(Canvas& canvas, const Scenery& town, const map::Sheet& sheet, const map::Obstacles& keep_clear) {
    const bool walled = town.ground == Terrain::walled_town;
    const Point centre = sheet.project(town.at);
    const double radius = town.radius * sheet.scale * (walled ? 0.92 : 1);
    const int rings = std::max(3, static_cast<int>(radius / (12 * sheet.unit)));
    const double breadth = radius / (rings + 0.5);
    const int seed = static_cast<int>(town.at.x + 100 * town.at.y);
    Path walls;
    Path roofs;
    for (int ring = 1; ring <= rings; ++ring) {
        const int count = 5 * ring;
        for (int house = 0; house < count; ++house) {
            const auto luck = [&](int which) { return map::scatter(ring, house, seed + which); };
            const double angle = 2 * std::numbers::pi * (house + 0.12 * luck(0)) / count + ring;
            const Point out{std::cos(angle), std::sin(angle)};
            const Point at = centre + out * (breadth * (ring + (walled ? 0.05 : 0.16) * luck(1)));
            const double sparseness = walled ? 0 : (town.size == TownSize::village ? 0.4 : 0.25) * ring / rings;
            if (luck(2) < 2 * sparseness - 1 || keep_clear.cost_of(Rect::around(at, breadth / 2, breadth / 2)) > 0) {
                continue;
            }
            const double size = breadth * (walled ? 1 : 0.8);
            const auto corners = [&](double grown) {
                const Point deep = out * (size * (0.31 + 0.06 * luck(3)) + grown);
                const Point wide = map::sideways(out) * (size * (0.42 + 0.1 * luck(4)) + grown);
                return map::Line{at - deep - wide, at - deep + wide, at + deep + wide, at + deep - wide};
            };
            walls.polygon(corners(0.45));
            roofs.polygon(corners(-0.45));
        }
    }
    canvas.fill(walls, mix(inks::sepia, inks::brick, 0.4));
    canvas.fill(roofs, mix(inks::brick, inks::paper, 0.38));
}

} // namespace

void paint_works(Canvas& canvas, const Scenery& works, const map::Sheet& sheet, const map::Obstacles& keep_clear) {
    const Point centre = sheet.project(works.at);
    const double radius = works.radius * sheet.scale;
    const Colour streets = mix(inks::paper, inks::brick, 0.13);
    if (works.ground == Terrain::town) {
        canvas.fill(Path().circle(centre, radius), streets);
        paint_houses(canvas, works, sheet, keep_clear);
        return;
    }
    const bool earthen = works.ground == Terrain::earthworks;
    const Path walls = map::ramparts(centre, 0.97 * radius, 1.22 * radius, earthen ? 6 : 9);
    canvas.stroke(walls, {mix(inks::paper, inks::sepia, 0.22), 0.11 * radius});
    canvas.fill(walls, earthen ? inks::paper : mix(inks::brick, inks::paper, 0.55));
    if (!earthen) {
        canvas.fill(Path().circle(centre, 0.93 * radius), streets);
        paint_houses(canvas, works, sheet, keep_clear);
    }
    canvas.stroke(walls, {earthen ? inks::sepia : inks::black, std::max(1.3, 0.02 * radius), {}, canvas::Ends::square});
}

} // namespace vedette::plan
