#include "pipeline/formats/campaign/map_reader.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/allegiances.hpp"
#include "pipeline/formats/campaign/places.hpp"
#include "pipeline/formats/campaign/scenery_reader.hpp"
#include "pipeline/formats/campaign/town_map_reader.hpp"
#include "pipeline/model/grid.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

std::shared_ptr<Map> read_grid(xml::Element& element, const std::optional<std::string>& grid) {
    element.require("columns", "12");
    element.require("rows", "9");
    const auto columns = element.number("columns", 1, limit::map_side);
    const auto rows = element.number("rows", 1, limit::map_side);
    const int miles = read_step_miles(element);
    const bool numbered = element.one_of("references", {"letters", "numbers"}) == "numbers";
    const HexLayout layout{.pointy = element.one_of("hexes", {"flat", "pointy"}) == "pointy",
                           .odd_shifted = element.one_of("shifted", {"even", "odd"}) == "odd"};
    if (grid == "square" && (element.has("hexes") || element.has("shifted"))) {
        element.error("a map of squares has no hexes to turn or shift. Take those out, or say grid=\"hex\".");
    }
    if (!grid || !columns || !rows) {
        return stand_in_map();
    }
    const GridSize size{*columns, *rows, numbered ? References::numbers : References::letters};
    auto map = std::make_shared<Map>(Map{grid == "hex" ? make_hexes(size, layout) : make_squares(size), miles});
    map->terrain.resize(static_cast<std::size_t>(map->geometry->size()));
    return map;
}

void read_town(xml::Element& element, Map& map, std::map<std::string, int>& lines) {
    Town town = read_town_details(element);
    element.require("at", "H5");
    const auto at = read_place(element, "at", map);
    if (!at || town.name.empty()) {
        return;
    }
    town.at = *at;
    if (town.name.find_first_of(",;|") != std::string::npos || map.geometry->find(town.name)) {
        element.error("name",
                      fmt::format("a town cannot be called \"{}\", which would be read as a reference or a list. "
                                  "Choose another name.",
                                  town.name));
    } else if (const auto [first, is_new] = lines.emplace(fold(town.name), element.where().line); !is_new) {
        element.error("name", fmt::format("there is already a town called {}, on line {}. Give one another name.",
                                          town.name, first->second));
    } else if (const Town* other = map.town_at(*at)) {
        element.error("at", fmt::format("{} is already at {}, and a {} holds one town. Move one of them.", other->name,
                                        map.reference(*at), map.geometry->noun()));
    } else {
        map.towns.insert(std::ranges::upper_bound(map.towns, *at, {}, &Town::at), std::move(town));
    }
}

/// The waypoints, with the straight runs between them filled in.
std::vector<Place> read_path(xml::Element& element, const std::string& attribute, const Map& map) {
    std::vector<Place> path;
    for (const Place waypoint : read_places(element, attribute, map)) {
        const std::vector<Place> run = map.geometry->run(path.empty() ? waypoint : path.back(), waypoint);
        path.insert(path.end(), run.begin() + (path.empty() ? 0 : 1), run.end());
        if (!count_places(element, attribute, run.size() - 1)) {
            return {};
        }
    }
    return path;
}

void read_road(xml::Element& element, Map& map) {
    element.require("path", "A5 L5");
    Road road{element.choice<RoadClass>("class").value_or(RoadClass::minor), read_path(element, "path", map)};
    if (road.path.size() == 1) {
        element.error("path", "a road needs two ends. Give both, as in path=\"A5 L5\".");
    } else if (!road.path.empty()) {
        map.roads.push_back(std::move(road));
    }
}

std::optional<Border> read_border(const xml::Element& element, const std::string& attribute, const std::string& typed,
                                  const Map& map) {
    const std::vector<std::string> sides = split(typed, "|");
    if (sides.size() != 2) {
        element.error(attribute,
                      fmt::format("\"{}\" is not a border. Give the places on its two sides, as in H1|I1.", typed));
        return std::nullopt;
    }
    const auto a = map.find(sides[0]);
    const auto b = map.find(sides[1]);
    if (!a || !b) {
        element.error(attribute, map.why_not(sides[a ? 1 : 0]));
    } else if (map.geometry->distance(*a, *b) != 1 || map.geometry->corners(*a, *b)) {
        element.error(attribute, fmt::format("{} and {} have no side in common. Give two {} that do.", sides[0],
                                             sides[1], map.geometry->nouns()));
    } else {
        return Border::between(*a, *b);
    }
    return std::nullopt;
}

std::vector<Border> read_borders(xml::Element& element, const std::string& attribute, const Map& map) {
    const std::string typed = is_stand_in(map) ? "" : element.text(attribute).value_or("");
    std::vector<Border> borders;
    for (const std::string& item : split(replace_all(replace_all(typed, " |", "|"), "| ", "|"), " ,;")) {
        if (const auto border = read_border(element, attribute, item, map)) {
            borders.push_back(*border);
        }
    }
    return borders;
}

void read_ford(xml::Element& element, Map& map) {
    element.require("at", "H1|I1");
    for (const Border& ford : read_borders(element, "at", map)) {
        if (std::ranges::none_of(map.rivers, [&](const River& river) {
                return contains(river.borders, ford) || contains(river.through, ford.low) ||
                       contains(river.through, ford.high);
            })) {
            element.error("at", fmt::format("there is no river to ford between {} and {}. Give a border that one "
                                            "runs along.",
                                            map.name(ford.low), map.name(ford.high)));
        }
        insert_sorted(map.fords, ford);
    }
}

void read_river(xml::Element& element, Map& map) {
    River river{.name = element.text("name").value_or(""), .through = read_path(element, "through", map)};
    river.navigable = element.flag("navigable").value_or(false);
    const auto borders = element.text("borders");
    if (borders.has_value() == element.has("through")) {
        element.error("a river runs either along borders or through places. Give borders=\"H1|I1 H2|I2\" or "
                      "through=\"H1 H9\"; for one that does both, give two rivers of the same name.");
    }
    river.borders = read_borders(element, "borders", map);
    map.rivers.push_back(std::move(river));
}

void read_features(xml::Element& element, Map& map, Allegiances& allegiances) {
    std::map<std::string, int> town_lines;
    element.each({"town"}, [&](xml::Element& town) {
        read_town(town, map, town_lines);
        allegiances.note_town(town);
    });
    element.each({"road"}, [&](xml::Element& road) { read_road(road, map); });
    element.each({"river"}, [&](xml::Element& river) { read_river(river, map); });
    element.each({"ford"}, [&](xml::Element& ford) { read_ford(ford, map); });
    read_scenery(element, map, {});
}

} // namespace

std::shared_ptr<const Map> read_map(xml::Element& campaign, const std::vector<Ground>& grounds,
                                    Allegiances& allegiances) {
    std::shared_ptr<Map> map;
    campaign.once("map", [&](xml::Element& element) {
        const auto grid = element.has("grid") ? element.one_of("grid", {"square", "hex", "none"}) : "square";
        if (grid == "none") {
            map = read_town_map(element, grounds, allegiances);
        } else {
            map = read_grid(element, grid);
            map->grounds = grounds;
            read_features(element, *map, allegiances);
        }
        allegiances.note_places(element, *map);
    });
    if (!map) {
        campaign.error("the campaign has no map. Add one, as in <map grid=\"square\" columns=\"12\" rows=\"9\"/>.");
    }
    return map ? map : stand_in_map();
}

} // namespace vedette
