#pragma once

#include "pipeline/model/keys.hpp"
#include "terrain/terrain.hpp"

#include <array>
#include <string>
#include <vector>

namespace vedette {

/// Lengths on the wargames table are in tenths of an inch.
inline constexpr int inch = 10;

/// A point on the table, measured east and south from its north-west corner.
struct Spot {
    int x = 0;
    int y = 0;

    auto operator<=>(const Spot&) const = default;
    static void fields(auto& self, auto&& field) {
        field("x", self.x);
        field("y", self.y);
    }
};

/// What stands for one place of the map.
struct Board {
    Place place;
    Spot centre;
    /// Empty where the map has no grid.
    std::vector<Spot> outline;

    bool operator==(const Board&) const = default;
    static void fields(auto& self, auto&& field) {
        field("place", self.place);
        field("centre", self.centre);
        field("corner", self.outline);
    }
};

/// A round piece of scenery.
struct Feature {
    Terrain ground = Terrain::open;
    /// The place of the map that it stands in.
    Place place;
    Spot at;
    int radius = 0;

    bool operator==(const Feature&) const = default;
    static void fields(auto& self, auto&& field) {
        field("ground", self.ground);
        field("place", self.place);
        field("at", self.at);
        field("radius", self.radius);
    }
};

/// A straight length of road or river.
struct Stretch {
    Spot from;
    Spot to;

    auto operator<=>(const Stretch&) const = default;
    static void fields(auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
    }
};

/// A square table with north at the top.
struct Table {
    int size = 0;
    std::vector<Board> boards;
    /// Where two overlap, the earlier counts.
    std::vector<Feature> features;
    std::vector<Stretch> roads;
    std::vector<Stretch> rivers;
    std::string river_name;
    /// Bridges and fords.
    std::vector<Feature> crossings;
    /// From the attacker's left to his right.
    std::vector<Feature> objectives;

    bool operator==(const Table&) const = default;
    static void fields(auto& self, auto&& field) {
        field("size", self.size);
        field("river-name", self.river_name);
        field("board", self.boards);
        field("feature", self.features);
        field("road", self.roads);
        field("river", self.rivers);
        field("crossing", self.crossings);
        field("objective", self.objectives);
    }
};

} // namespace vedette
