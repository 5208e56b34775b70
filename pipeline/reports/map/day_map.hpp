#pragma once

#include "pipeline/reports/map/land_of.hpp"
#include "pipeline/view/view.hpp"
#include "renderers/map/base_map.hpp"

#include <deque>
#include <functional>
#include <future>
#include <mutex>

namespace vedette {

/// The pictures that maps name as their backdrops.
struct Backdrops {
    std::function<Scan(const std::string& file)> scan;
    /// Tells one picture from another that is put in its place, without reading it all.
    std::function<std::string(const std::string& file)> version;
};

/// Draws views as maps, painting each map's terrain only once. Any number of threads may share one.
class MapPainter {
public:
    /// Without backdrops, it draws the land itself even where the umpire has a picture of it.
    explicit MapPainter(Backdrops backdrops = {}) : backdrops_(std::move(backdrops)) {}

    /// Stands for the terrain of a whole map, in any release.
    std::string version_of(const std::shared_ptr<const Map>& map) const;
    /// From now on, the terrain of that version comes through the keeper.
    void keep_terrain(std::string version, map::TerrainKeeper keeper);

    /// A scene as the bytes of a PNG file: on the whole map, or on a close-up of some places and the country round.
    std::string png(const View& view, const map::Scene& scene, const std::vector<Place>& close_up = {}) const;
    /// Stands for those bytes, without drawing them.
    std::string version_of(const View& view, const map::Scene& scene, const std::vector<Place>& close_up) const;

    /// The day's map.
    std::string png(const View& view) const;
    /// The same picture, with where its places and counters are.
    map::Drawing drawing(const View& view) const;

    /// The whole map, shaded by the share of games in which each place had a battle.
    std::string heat_png(const View& view, const std::map<Place, double>& shares, std::string subtitle) const;

    /// Where the day's map, or a battle's, has its names and counters, for `map::faults_in`.
    map::Layout layout(const View& view) const;
    map::Layout layout(const View& view, const Battle& battle) const;

private:
    struct Kept {
        std::string version;
        std::vector<Place> close_up;
        std::shared_future<map::BaseMap> base;
    };
    map::BaseMap base_for(const View& view, const std::vector<Place>& close_up) const;

    Backdrops backdrops_;
    std::string kept_terrain_;
    map::TerrainKeeper keeper_;
    mutable std::mutex mutex_;
    mutable std::pair<std::shared_ptr<const Map>, std::string> last_version_;
    /// The most recently used first.
    mutable std::deque<Kept> kept_;
};

/// What a battle's map is a close-up of: the table, and where the corps stood when the battle was joined.
std::vector<Place> ground_of_battle(const Battle& battle);

/// What the map shows, in plain sentences, for a reader who cannot see it.
std::string map_alt_text(const View& view);
std::string map_alt_text(const View& view, const Battle& battle);

} // namespace vedette
