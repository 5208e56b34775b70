#pragma once

#include <array>
#include <optional>
#include <string_view>

// For the pipeline and the renderers alike, so it includes nothing from either.

namespace vedette {

/// What covers a place on the map, or a spot on the wargames table. Those from `town` to `ford` are on tables alone.
enum class Terrain {
    open,
    woods,
    hills,
    farms,
    broken,
    marsh,
    town,
    walled_town,
    earthworks,
    bridge,
    ford,
    mountains,
    desert,
    sea,
    lake
};
/// The journal's words, for a piece of scenery. A map's are those of `map_word`.
constexpr auto names_of(Terrain /*value*/) {
    return std::array{"open",       "wood",   "hill", "farm",      "broken", "marsh", "town", "walled-town",
                      "earthworks", "bridge", "ford", "mountains", "desert", "sea",   "lake"};
}

/// Its word in campaign.xml. Nothing, if no place of a map can have it.
constexpr std::optional<std::string_view> map_word(Terrain terrain) {
    switch (terrain) {
    case Terrain::open: return "open";
    case Terrain::woods: return "woods";
    case Terrain::hills: return "hills";
    case Terrain::farms: return "farms";
    case Terrain::broken: return "broken";
    case Terrain::marsh: return "marsh";
    case Terrain::mountains: return "mountains";
    case Terrain::desert: return "desert";
    case Terrain::sea: return "sea";
    case Terrain::lake: return "lake";
    case Terrain::town:
    case Terrain::walled_town:
    case Terrain::earthworks:
    case Terrain::bridge:
    case Terrain::ford: break;
    }
    return std::nullopt;
}

constexpr bool is_water(Terrain terrain) {
    return terrain == Terrain::sea || terrain == Terrain::lake;
}

/// Nobody leaves the road there, unless his pace says that he may.
constexpr bool is_forbidding(Terrain terrain) {
    return is_water(terrain) || terrain == Terrain::mountains;
}

inline constexpr auto all_terrains = [] {
    std::array<Terrain, names_of(Terrain{}).size()> all{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        all.at(index) = static_cast<Terrain>(index);
    }
    return all;
}();

enum class TownSize { village, town, city };
constexpr auto names_of(TownSize /*value*/) {
    return std::array{"village", "town", "city"};
}

} // namespace vedette
