#pragma once

#include "pipeline/model/grid.hpp"
#include "pipeline/model/map.hpp"

namespace vedette::intake {

enum class GridKind { square, hex, none };
constexpr auto names_of(GridKind /*value*/) {
    return std::array{"square", "hex", "none"};
}

/// In degrees, with y to the north; or plain x and y.
struct Coordinates {
    double x = 0;
    double y = 0;

    auto operator<=>(const Coordinates&) const = default;
};

struct Box {
    Coordinates least;
    Coordinates most;

    bool holds(Coordinates at) const { return at.x >= least.x && at.x <= most.x && at.y >= least.y && at.y <= most.y; }
};

/// What the umpire said about the map, beyond what its files do.
struct MapChoices {
    std::optional<GridKind> grid;
    HexLayout hexes;
    /// Columns and rows, where no file says.
    std::optional<GridSize> size;
    int miles = 5;
    std::optional<Box> box;
    /// How near, in miles, a road or river must pass to a town to be on it.
    int snap = 2;
    bool guess_roads = false;
    /// What Tiled's tiles are, by the numbers that an import lists: "woods", "road".
    std::map<int, std::string> tiles;

    std::optional<HexLayout> hex_layout() const { return grid == GridKind::hex ? std::optional(hexes) : std::nullopt; }
};

/// The ground that any word of the text stands for: "Dense forest" is woods.
std::optional<Terrain> terrain_meant(std::string_view text);

/// Whether any word of the text is one of these, which have "|" between.
bool mentions(std::string_view text, std::string_view words);

inline constexpr std::string_view main_road_words = "main|major|primary|trunk|motorway|highway|msr|turnpike|chaussee";
inline constexpr std::string_view road_words =
    "road|roads|track|tracks|trail|trails|path|paths|lane|highway|highways|turnpike";
inline constexpr std::string_view river_words = "river|rivers|stream|streams|canal|waterway|waterways|centerline";

} // namespace vedette::intake
