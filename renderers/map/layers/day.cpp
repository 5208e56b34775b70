#include "renderers/map/layers/day.hpp"

#include "renderers/map/layers/counters.hpp"
#include "renderers/map/layers/grid.hpp"
#include "renderers/map/layers/markers.hpp"
#include "renderers/map/layers/rivers.hpp"
#include "renderers/map/layers/towns.hpp"
#include "renderers/map/layers/trails.hpp"

namespace vedette::map {
namespace {

template <typename Things, typename Paint>
void paint_each(Canvas& canvas, const Things& things, Paint paint) {
    for (const auto& placed : things) {
        const Canvas::Scope scope(canvas);
        canvas.translate(placed.at);
        canvas.scale(placed.unit);
        paint(placed);
    }
}

void paint_regions(Canvas& canvas, const Troops& troops, double unit) {
    for (const PlacedTerritory& territory : troops.territories) {
        paint_territory(canvas, territory.region, territory.livery, unit);
    }
    for (const PlacedHeat& band : troops.heat) {
        paint_heat(canvas, band.region);
    }
    for (const auto* regions : {&troops.reaches, &troops.tables}) {
        for (const Region& region : *regions) {
            paint_region(canvas, region, unit);
        }
    }
}

void paint_trails(Canvas& canvas, const Ground& ground, const Troops& troops) {
    const auto paint_all = [&](const std::vector<Trail>& trails, auto paint) {
        for (const Trail& trail : trails) {
            paint(canvas, trail, ground.sheet.unit);
        }
    };
    paint_all(troops.held_hexes, paint_held_hex);
    paint_all(troops.open_routes, paint_open_route);
    paint_all(troops.cut_routes, paint_cut_route);
    for (const PlacedErrand& errand : troops.errands) {
        paint_errand(canvas, errand, ground.sheet.unit);
    }
    paint_marches(canvas, troops.marches, ground.sheet.unit, ground.land.underlay.has_value());
    paint_all(troops.retreats, paint_retreat);
    paint_all(troops.columns, paint_column);
}

} // namespace

void paint_day(Canvas& canvas, const Ground& ground, const Troops& troops) {
    const Canvas::Scope scope(canvas);
    canvas.clip(Path().rectangle(ground.sheet.area));
    paint_regions(canvas, troops, ground.sheet.unit);
    for (const PlacedCrossing& crossing : troops.crossings) {
        if (!ground.land.underlay || ground.land.is_proof() || crossing.kind == CrossingKind::broken_bridge) {
            paint_crossing(canvas, crossing, ground.sheet.unit);
        }
    }
    paint_references(canvas, troops.references);
    paint_trails(canvas, ground, troops);
    paint_each(canvas, troops.objectives,
               [&](const auto& placed) { paint_objective(canvas, placed.thing, placed.box.width / 2 / placed.unit); });
    for (const PlacedTown& town : ground.towns) {
        if (ground.land.shows_towns()) {
            paint_town(canvas, town);
        }
    }
    paint_each(canvas, troops.depots, [&](const auto& placed) { paint_depot(canvas, placed.thing); });
    paint_each(canvas, troops.headquarters, [&](const auto& placed) { paint_headquarters(canvas, placed.thing); });
    paint_each(canvas, troops.counters,
               [&](const auto& placed) { paint_counter(canvas, placed.thing, placed.figure); });
    paint_each(canvas, troops.battles, [&](const auto& placed) { paint_battle(canvas, placed.thing, placed.count); });
    paint_ties(canvas, troops.ties, ground.sheet.unit);
    paint_names(canvas, ground.names);
}

} // namespace vedette::map
