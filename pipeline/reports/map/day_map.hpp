#pragma once

#include "pipeline/reports/map/land_of.hpp"
#include "pipeline/view/view.hpp"
#include "renderers/map/base_map.hpp"

#include <deque>
#include <functional>
#include <mutex>

namespace vedette {

/// Gives the picture that a map names as its backdrop.
using Backdrops = std::function<Scan(const std::string& file)>;

/// Draws views as maps, painting each map's terrain only once. Any number of threads may share one.
class MapPainter {
public:
    /// Without backdrops, it draws the land itself even where the umpire has a picture of it.
    explicit MapPainter(Backdrops backdrops = {}) : backdrops_(std::move(backdrops)) {}

    /// The whole map, as the bytes of a PNG file.
    std::string png(const View& view) const;
    /// The same picture, with where its places and counters are.
    map::Drawing drawing(const View& view) const;
    /// A close-up of some places and the country round them.
    std::string png(const View& view, const std::vector<Place>& places) const;
    /// A close-up of a battlefield, with the corps where they stood when the battle was joined.
    std::string png(const View& view, const Battle& battle) const;

    /// The whole map, with supply routes and the reach of the depots.
    std::string supply_png(const View& view) const;

    /// The whole map, shaded by the share of games in which each place had a battle.
    std::string heat_png(const View& view, const std::map<Place, double>& shares, std::string subtitle) const;

    /// Where those pictures have their names and counters, for `map::faults_in`.
    map::Layout layout(const View& view) const;
    map::Layout layout(const View& view, const Battle& battle) const;

private:
    struct Kept {
        std::shared_ptr<const Map> of;
        std::vector<Place> close_up;
        map::BaseMap base;
    };
    map::BaseMap base_for(const View& view, const std::vector<Place>& close_up) const;

    Backdrops backdrops_;
    mutable std::mutex mutex_;
    /// The most recently used first.
    mutable std::deque<Kept> kept_;
};

/// What the map shows, in plain sentences, for a reader who cannot see it.
std::string map_alt_text(const View& view);
std::string map_alt_text(const View& view, const Battle& battle);

} // namespace vedette
