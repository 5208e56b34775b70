#pragma once

#include "pipeline/model/geometry.hpp"

#include <map>
#include <memory>

namespace vedette {

enum class Terrain { open, woods, hills, farms, broken, marsh };
constexpr auto names_of(Terrain /*value*/) {
    return std::array{"open", "woods", "hills", "farms", "broken", "marsh"};
}

enum class TownSize { village, town, city };
constexpr auto names_of(TownSize /*value*/) {
    return std::array{"village", "town", "city"};
}

struct Town {
    std::string name;
    Place at;
    TownSize size = TownSize::town;
    bool walled = false;
    /// Its first name, if it has been renamed. That still finds it.
    std::string was = {};
};

enum class RoadClass { minor, main };
constexpr auto names_of(RoadClass /*value*/) {
    return std::array{"minor", "main"};
}

struct Road {
    RoadClass road_class = RoadClass::minor;
    /// Each place is a neighbour of the one before.
    std::vector<Place> path;
};

/// A river runs along borders, or through places, in the order given. A road over it is a bridge.
struct River {
    std::string name;
    std::vector<Border> borders;
    std::vector<Place> through;
    bool navigable = false;
};

struct Map {
    std::shared_ptr<const Geometry> geometry;
    /// The length of a step.
    int miles = 5;
    /// By place.
    std::vector<Terrain> terrain;
    /// In order of place; at most one in each.
    std::vector<Town> towns;
    std::vector<Road> roads;
    std::vector<River> rivers;
    /// The number of the scenic board that stands for a place on the table.
    std::map<Place, std::string> boards;

    Terrain terrain_at(Place place) const { return terrain.at(place.index()); }
    const Town* town_at(Place place) const;
    /// Whatever the case and accents.
    const Town* town_named(std::string_view name) const;
    /// Null on a map without towns.
    const Town* nearest_town(Place place) const;

    /// A town's name or a reference.
    std::optional<Place> find(std::string_view text) const;
    /// A sentence or two on why `find` gave nothing, with the nearest right spelling.
    std::string why_not(std::string_view text) const;

    /// "E5"
    std::string reference(Place place) const { return geometry->name(place); }
    /// "Seehausen", or "F5".
    std::string name(Place place) const;
    /// "Seehausen (E5)", or "F5".
    std::string full_name(Place place) const;
    /// "north", "south-east"
    std::string_view bearing(Place from, Place to) const;
};

} // namespace vedette
