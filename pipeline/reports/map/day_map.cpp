#include "pipeline/reports/map/day_map.hpp"

#include "pipeline/reports/map/scene_of.hpp"

#include <algorithm>

namespace vedette {
namespace {

std::vector<Place> ground_of_battle(const Battle& battle) {
    std::vector<Place> places = battle.table;
    for (const Combatant& combatant : battle.combatants) {
        places.push_back(combatant.at);
    }
    return places;
}

} // namespace

map::BaseMap MapPainter::base_for(const View& view, const std::vector<Place>& close_up) const {
    constexpr std::size_t most_kept = 6;
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(
        kept_, [&](const Kept& kept) { return kept.of == view.theatre->map && kept.close_up == close_up; });
    if (found != kept_.end()) {
        std::rotate(kept_.begin(), found, found + 1);
        return kept_.front().base;
    }
    map::Land land = land_of(view.map());
    if (const auto& backdrop = view.map().backdrop; backdrop && backdrops_) {
        land.underlay = underlay_of(view.map(), backdrops_(backdrop->file));
    }
    kept_.push_front(
        {view.theatre->map, close_up, close_up.empty() ? map::BaseMap(land) : map::BaseMap(land, cells_of(close_up))});
    if (kept_.size() > most_kept) {
        kept_.pop_back();
    }
    return kept_.front().base;
}

std::string MapPainter::png(const View& view) const {
    return png(view, std::vector<Place>{});
}

map::Drawing MapPainter::drawing(const View& view) const {
    return base_for(view, {}).draw(scene_of(view));
}

std::string MapPainter::png(const View& view, const std::vector<Place>& places) const {
    return base_for(view, places).paint(scene_of(view)).png();
}

std::string MapPainter::png(const View& view, const Battle& battle) const {
    return base_for(view, ground_of_battle(battle)).paint(scene_of(view, battle)).png();
}

std::string MapPainter::supply_png(const View& view) const {
    return base_for(view, {}).paint(supply_scene_of(view)).png();
}

std::string MapPainter::heat_png(const View& view, const std::map<Place, double>& shares, std::string subtitle) const {
    return base_for(view, {}).paint(heat_scene_of(view, shares, std::move(subtitle))).png();
}

map::Layout MapPainter::layout(const View& view) const {
    return base_for(view, {}).lay_out(scene_of(view));
}

map::Layout MapPainter::layout(const View& view, const Battle& battle) const {
    return base_for(view, ground_of_battle(battle)).lay_out(scene_of(view, battle));
}

} // namespace vedette
