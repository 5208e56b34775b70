#include "pipeline/import/readers/atlas.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/polylines.hpp"
#include "pipeline/import/readers/road_net.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

std::string tidy_decimal(double number) {
    std::string text = fmt::format("{:.3f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

class TownMapWriter {
public:
    TownMapWriter(const Atlas& atlas, const MapChoices& choices)
        : atlas_(atlas), choices_(choices), tape_{atlas.miles_in_a_unit()}, net_(snap_roads(atlas, choices.snap)),
          map_(element_from("map", atlas.source)) {}

    xml::Node write(Diagnostics& diagnostics) {
        map_.set("grid", "none");
        put(map_, "miles", choices_.miles == MapChoices{}.miles ? "" : std::to_string(choices_.miles));
        write_places();
        write_roads();
        for (const AtlasLine& line : atlas_.lines) {
            if (!line.is_road()) {
                write_line(line);
            }
        }
        std::vector<std::string> roadless;
        for (const AtlasTown& town : atlas_.towns) {
            if (!reached_.contains(slug(town.name))) {
                roadless.push_back(town.name);
            }
        }
        tell_of_roadless(roadless, " Troops keep to the roads on this kind of map: give some.", {}, diagnostics,
                         {Cure::guess_roads});
        return std::move(map_);
    }

private:
    void locate(xml::Node& element, Coordinates at) const {
        const std::vector<std::string> numbers = split(pair_text(at), " ");
        element.attributes.insert(element.attributes.begin() + 1, {{atlas_.on_globe ? "lat" : "x", numbers[0]},
                                                                   {atlas_.on_globe ? "lon" : "y", numbers[1]}});
    }

    std::string pair_text(Coordinates at) const {
        return tidy_decimal(atlas_.on_globe ? at.y : at.x) + ' ' + tidy_decimal(atlas_.on_globe ? at.x : at.y);
    }

    /// A junction is named after the nearest town.
    void write_places() {
        for (const AtlasTown& town : atlas_.towns) {
            names_.push_back(town.name);
            locate(map_.children.emplace_back(town_element(town)), town.at);
        }
        std::ranges::sort(map_.children, {}, [](const xml::Node& town) { return fold(*town.find("name")); });
        names_.resize(net_.nodes.size());
        std::map<std::string, int> counts;
        for (const auto& [ends, stretch] : net_.stretches) {
            for (const std::size_t end : {ends.first, ends.second}) {
                if (names_[end].empty()) {
                    const std::string& town = std::ranges::min_element(atlas_.towns, {}, [&](const AtlasTown& each) {
                                                  return tape_.between(each.at, net_.nodes[end]);
                                              })->name;
                    const int count = ++counts[town];
                    names_[end] = town + (count > 1 ? fmt::format(" fork {}", count) : " fork");
                    locate(map_.add("junction").set("name", names_[end]), net_.nodes[end]);
                }
            }
        }
    }

    void write_road(const std::string& from, const std::string& to, bool main, const std::string& miles,
                    const Location& where) {
        xml::Node& road = map_.children.emplace_back(element_from("road", where));
        put(road, "class", main ? "main" : "");
        put(road, "path", from + ", " + to);
        put(road, "miles", miles);
        reached_.insert({slug(from), slug(to)});
    }

    void write_roads() {
        for (const auto& [ends, stretch] : net_.stretches) {
            write_road(names_[ends.first], names_[ends.second], stretch.main,
                       fmt::format("{:.0f}", std::max(stretch.miles, 1.0)), {});
        }
        for (const Record& row : atlas_.listed_roads) {
            write_road(row["from"], row["to"], mentions(row["class"], main_road_words),
                       replace_all(row["miles"], ",", "."), row.where);
        }
        if (choices_.guess_roads) {
            const std::set<std::string> served = reached_;
            for (const auto& [a, b] : atlas_.likely_roads()) {
                if (!served.contains(slug(names_[a])) || !served.contains(slug(names_[b]))) {
                    write_road(names_[a], names_[b], false, "", {});
                }
            }
        }
    }

    /// A river is drawn through the towns that are near it, in place of the bends beside them.
    std::string path_of(const AtlasLine& line) const {
        std::multimap<double, std::string> items;
        Polyline towns;
        const Box near = tape_.grown(box_round(line.points), choices_.snap);
        for (const AtlasTown& town : atlas_.towns) {
            if (line.is_river() && near.holds(town.at)) {
                if (const auto [off, along] = tape_.approach(line.points, town.at); off <= choices_.snap) {
                    items.emplace(along, town.name);
                    towns.push_back(town.at);
                }
            }
        }
        double gone = 0;
        for (std::size_t bend = 0; bend < line.points.size(); ++bend) {
            const Coordinates at = line.points[bend];
            gone += bend > 0 ? tape_.between(line.points[bend - 1], at) : 0;
            if (std::ranges::none_of(towns,
                                     [&](Coordinates town) { return tape_.between(town, at) <= choices_.snap; })) {
                items.emplace(gone, pair_text(at));
            }
        }
        std::string path;
        for (const auto& [along, item] : items) {
            path += (path.empty() ? "" : ", ") + item;
        }
        return items.size() > (line.is_area() ? 3 : 1) ? path : "";
    }

    void write_line(const AtlasLine& line) {
        const std::string path = path_of(line);
        if (path.empty()) {
            return;
        }
        if (line.kind == Drawn::tract) {
            map_.add("terrain").set("kind", std::string(map_word(line.terrain).value())).set("outline", path);
            return;
        }
        xml::Node& element = map_.add(line.is_river() ? "river" : "coast");
        element.name = line.kind == Drawn::frontier ? "border" : element.name;
        put(element, "name", line.name);
        put(element, "navigable", line.kind == Drawn::navigable_river ? "yes" : "");
        put(element, "sea", line.kind == Drawn::lake ? "inside" : "");
        put(element, "path", path);
    }

    const Atlas& atlas_;
    const MapChoices& choices_;
    Tape tape_;
    RoadNet net_;
    xml::Node map_;
    /// Of the net's nodes.
    std::vector<std::string> names_;
    std::set<std::string> reached_;
};

} // namespace

xml::Node town_map_of(const Atlas& atlas, const MapChoices& choices, Diagnostics& diagnostics) {
    if (atlas.towns.empty()) {
        throw BadInput(atlas.source, "a map without a grid needs towns. Import a file of them with this one.");
    }
    return TownMapWriter(atlas, choices).write(diagnostics);
}

} // namespace vedette::intake
