#include "pipeline/reports/map/counters_of.hpp"
#include "pipeline/reports/map/known_enemies.hpp"
#include "pipeline/reports/map/land_of.hpp"
#include "pipeline/reports/map/scene_of.hpp"
#include "pipeline/routes/supply_route.hpp"
#include "pipeline/rules/night/settings.hpp"

#include <algorithm>
#include <set>

namespace vedette {
namespace {

void add_supply_lines(map::Scene& scene, const View& view, const Side& side, const Ways& ways) {
    const std::set<Place> enemies = places_barred_to(view, side.key);
    const auto held_by_enemy = [&](Place place) { return enemies.contains(place); };
    const map::Livery livery = livery_of(*view.theatre, side.key);
    const SupplyRange range{view.settings.get(setting::supply_range, {side.key.text}),
                            view.settings.get(setting::supply_by_water, {side.key.text})};
    std::map<Place, int> fed;
    for (const Depot& depot : view.depots) {
        if (depot.side == side.key) {
            fed.merge(supply_reach(ways, depot.at, range, held_by_enemy));
        }
        if (depot.side == side.key && depot.main) {
            const std::vector<Place> route = main_supply_route(ways, depot.at, side.entry);
            const auto reports_it = [&](const SupplyCut* cut) { return cut->main_route && cut->depot == depot.at; };
            const bool cut = std::ranges::any_of(route, held_by_enemy) ||
                             std::ranges::any_of(events_of<SupplyCut>(view.events), reports_it);
            scene.supply_routes.push_back({cells_of(route), livery, cut});
        }
    }
    map::SupplyReach& reach = scene.supply_reaches.emplace_back(map::SupplyReach{.livery = livery});
    for (const auto& [place, steps] : fed) {
        reach.cells.push_back(place.index());
    }
}

} // namespace

map::Scene supply_scene_of(const View& view) {
    map::Scene scene = scene_of(view);
    scene.subtitle += ": supply";
    scene.marches.clear();
    scene.errands.clear();
    scene.battles.clear();
    scene.objectives.clear();
    scene.territories.clear();
    scene.headquarters.clear();
    const Ways ways(Network(view.theatre->map), view.settings, view.broken_bridges);
    for (const Side& side : view.theatre->sides) {
        add_supply_lines(scene, view, side, ways.going_on(Legs::of_supplies(view.settings, {side.key.text})));
    }
    return scene;
}

} // namespace vedette
