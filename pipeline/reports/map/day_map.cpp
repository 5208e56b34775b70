#include "pipeline/reports/map/day_map.hpp"

#include "pipeline/reports/map/scene_of.hpp"
#include "pipeline/support/hash.hpp"
#include "renderers/map/likeness.hpp"

#include <algorithm>

namespace vedette {

std::vector<Place> ground_of_battle(const Battle& battle) {
    std::vector<Place> places = battle.table;
    for (const Combatant& combatant : battle.combatants) {
        places.push_back(combatant.at);
    }
    return places;
}

std::string MapPainter::version_of(const std::shared_ptr<const Map>& map) const {
    const std::scoped_lock lock(mutex_);
    if (last_version_.first != map) {
        canvas::Likeness likeness;
        likeness.add(land_of(*map));
        if (map->backdrop && backdrops_.scan) {
            const auto& [file, pins, stretched, needs_towns] = *map->backdrop;
            likeness.add(backdrops_.version(file), stretched, needs_towns);
            for (const auto& [at, x, y] : pins) {
                likeness.add(at.x, at.y, x, y);
            }
        }
        last_version_ = {map, sha256(likeness.bytes())};
    }
    return last_version_.second;
}

std::string MapPainter::version_of(const View& view, const map::Scene& scene,
                                   const std::vector<Place>& close_up) const {
    return sha256(canvas::Likeness().add(version_of(view.theatre->map), cells_of(close_up), scene).bytes());
}

void MapPainter::keep_terrain(std::string version, map::TerrainKeeper keeper) {
    kept_terrain_ = std::move(version);
    keeper_ = std::move(keeper);
}

map::BaseMap MapPainter::base_for(const View& view, const std::vector<Place>& close_up) const {
    constexpr std::size_t most_kept = 6;
    const std::string version = version_of(view.theatre->map);
    std::unique_lock lock(mutex_);
    const auto found = std::ranges::find_if(
        kept_, [&](const Kept& kept) { return kept.version == version && kept.close_up == close_up; });
    if (found != kept_.end()) {
        std::rotate(kept_.begin(), found, found + 1);
    } else {
        map::Land land = land_of(view.map());
        if (const auto& backdrop = view.map().backdrop; backdrop && backdrops_.scan) {
            land.underlay = underlay_of(view.map(), backdrops_.scan(backdrop->file));
        }
        // It is laid out by the first who asks for it, and outside the lock.
        auto lay_out = [land = std::move(land), cells = cells_of(close_up),
                        keeper = version == kept_terrain_ ? keeper_ : map::TerrainKeeper()] {
            return cells.empty() ? map::BaseMap(land, keeper) : map::BaseMap(land, cells);
        };
        kept_.push_front({version, close_up, std::async(std::launch::deferred, std::move(lay_out))});
        kept_.resize(std::min(kept_.size(), most_kept));
    }
    const std::shared_future<map::BaseMap> base = kept_.front().base;
    lock.unlock();
    return base.get();
}

std::string MapPainter::png(const View& view, const map::Scene& scene, const std::vector<Place>& close_up) const {
    return base_for(view, close_up).paint(scene).png();
}

std::string MapPainter::png(const View& view) const {
    return png(view, scene_of(view));
}

map::Drawing MapPainter::drawing(const View& view) const {
    return base_for(view, {}).draw(scene_of(view));
}

std::string MapPainter::heat_png(const View& view, const std::map<Place, double>& shares, std::string subtitle) const {
    return png(view, heat_scene_of(view, shares, std::move(subtitle)));
}

map::Layout MapPainter::layout(const View& view) const {
    return base_for(view, {}).lay_out(scene_of(view));
}

map::Layout MapPainter::layout(const View& view, const Battle& battle) const {
    return base_for(view, ground_of_battle(battle)).lay_out(scene_of(view, battle));
}

} // namespace vedette
