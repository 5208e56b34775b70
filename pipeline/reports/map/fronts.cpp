#include "pipeline/reports/map/fronts.hpp"

#include <algorithm>
#include <set>

namespace vedette {
namespace {

/// In steps.
constexpr int widest_legible_map = 24;
constexpr int widest_front = 10;
constexpr std::size_t most_fronts = 4;

struct Gathering {
    std::vector<Place> places;
    std::set<SideKey> sides;
};

std::set<std::pair<Place, SideKey>> known_troops(const View& view) {
    std::set<std::pair<Place, SideKey>> troops;
    for (const Piece& piece : view.pieces) {
        if (piece.at && piece.is_corps()) {
            troops.emplace(*piece.at, piece.side);
        }
    }
    for (const Sighting& seen : view.sightings) {
        if (seen.in_sight && seen.kind == PieceKind::corps) {
            troops.emplace(seen.at, seen.side);
        }
    }
    return troops;
}

long steps_squared(int steps) {
    return distance_squared({}, {steps * Point::step, 0});
}

/// The troops within half a front of a place.
Gathering gathering_round(Place middle, const std::set<std::pair<Place, SideKey>>& troops, const Geometry& geometry) {
    Gathering gathering{{middle}};
    for (const auto& [place, side] : troops) {
        if (distance_squared(geometry.centre(middle), geometry.centre(place)) <= steps_squared(widest_front / 2)) {
            gathering.places.push_back(place);
            gathering.sides.insert(side);
        }
    }
    return gathering;
}

} // namespace

std::vector<Front> fronts_of(const View& view) {
    const Geometry& geometry = *view.map().geometry;
    if (std::max(geometry.extent().x, geometry.extent().y) <= widest_legible_map * Point::step) {
        return {};
    }
    std::set<std::pair<Place, SideKey>> troops = known_troops(view);
    std::vector<Front> fronts;
    while (!troops.empty() && fronts.size() < most_fronts) {
        Gathering best;
        for (const auto& [place, side] : troops) {
            Gathering gathering = gathering_round(place, troops, geometry);
            if (std::pair(gathering.sides.size(), gathering.places.size()) >
                std::pair(best.sides.size(), best.places.size())) {
                best = std::move(gathering);
            }
        }
        const Place middle = best.places.front();
        const Town* town = view.map().nearest_town(middle);
        const bool near = town != nullptr && distance_squared(geometry.centre(town->at), geometry.centre(middle)) <=
                                                 steps_squared(widest_front / 2);
        std::erase_if(troops, [&](const auto& troop) { return std::ranges::count(best.places, troop.first) > 0; });
        best.places.erase(best.places.begin());
        fronts.push_back({"Around " + (near ? town->name : view.map().name(middle)), best.places});
    }
    return fronts;
}

} // namespace vedette
