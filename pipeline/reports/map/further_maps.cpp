#include "pipeline/reports/map/further_maps.hpp"

#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/map/fronts.hpp"
#include "pipeline/reports/map/scene_of.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

bool needs_supply_map(const View& view) {
    if (view.audience.kind == AudienceKind::everyone || view.depots.empty()) {
        return false;
    }
    const map::Scene scene = scene_of(view);
    return view.clock.day == 0 || std::ranges::any_of(scene.counters, &map::Counter::short_of_supplies) ||
           std::ranges::any_of(scene.depots, &map::Depot::cut_off) ||
           std::ranges::any_of(view.pieces,
                               [](const Piece& piece) { return piece.kind == PieceKind::convoy && piece.at; });
}

} // namespace

std::vector<Picture> further_maps(const Easel& easel) {
    std::vector<Picture> pictures;
    for (const Front& front : fronts_of(*easel.view)) {
        pictures.push_back(easel.picture(fmt::format("front-{}.png", pictures.size() + 1),
                                         front.name + ", a closer view of the map.", scene_of(*easel.view),
                                         front.places));
    }
    if (needs_supply_map(*easel.view)) {
        pictures.push_back(easel.picture("supply.png",
                                         "Map of the main supply route, and of the country that the depots can feed.",
                                         supply_scene_of(*easel.view)));
    }
    return pictures;
}

} // namespace vedette
