#include "pipeline/import/readers/atlas.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/road_guesses.hpp"
#include "pipeline/import/readers/road_net.hpp"
#include "pipeline/model/town_roads.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/lists.hpp"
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
          towns_(ShapeIndex::of_points(atlas.town_points(), tape_)), map_(element_from("map", atlas.source)) {}

    xml::Node write(Diagnostics& diagnostics) {
        map_.set("grid", "none");
        put(map_, "miles", choices_.miles == MapChoices{}.miles ? "" : std::to_string(choices_.miles));
        write_places();
        write_roads(diagnostics);
        std::vector<const AtlasLine*> small = net_.unused;
        for (const AtlasLine& line : atlas_.lines) {
            if (!line.is_road() && !write_line(line)) {
                small.push_back(&line);
            }
        }
        tell_of_too_small(small, diagnostics);
        tell_of_networks(links_, names_, diagnostics);
        const std::vector<bool> reached = reached_by_road();
        std::vector<std::string> roadless;
        for (std::size_t town = 0; town < atlas_.towns.size(); ++town) {
            if (!reached[town]) {
                roadless.push_back(names_[town]);
            }
        }
        tell_of_roadless(roadless, " Troops keep to the roads on this kind of map: give some.", {}, diagnostics,
                         choices_.guess_roads ? Remedy{} : Remedy{Cure::guess_roads});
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
                    const std::string& town = names_[towns_.nearest(net_.nodes[end]).value().index];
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
    }

    std::vector<bool> reached_by_road() const {
        std::vector<bool> reached(names_.size());
        for (const auto& [a, b] : links_) {
            reached[a] = true;
            reached[b] = true;
        }
        return reached;
    }

    /// The campaign's reader tells of a name that is no town's.
    void write_listed_roads() {
        std::map<std::string, std::size_t> nodes;
        for (std::size_t node = 0; node < names_.size() && !atlas_.listed_roads.empty(); ++node) {
            nodes.emplace(slug(names_[node]), node);
            nodes.emplace(spellings_of(names_[node]).back(), node);
        }
        for (const Record& row : atlas_.listed_roads) {
            write_road(row["from"], row["to"], mentions(row["class"], main_road_words),
                       replace_all(row["miles"], ",", "."), row.where);
            const std::size_t* from = find_in(nodes, slug(row["from"]));
            const std::size_t* to = find_in(nodes, slug(row["to"]));
            if (from != nullptr && to != nullptr) {
                links_.emplace_back(*from, *to);
            }
        }
    }

    void write_roads(Diagnostics& diagnostics) {
        for (const auto& [ends, stretch] : net_.stretches) {
            write_road(names_[ends.first], names_[ends.second], stretch.main,
                       fmt::format("{:.0f}", std::max(stretch.miles, 1.0)), {});
            links_.push_back(ends);
        }
        write_listed_roads();
        if (choices_.guess_roads) {
            const std::vector<bool> served = reached_by_road();
            const auto wanted = [&](Link link) { return !served[link.first] || !served[link.second]; };
            for (const Link& link : guess_roads(atlas_, wanted, diagnostics)) {
                write_road(names_[link.first], names_[link.second], false, "", {});
                links_.push_back(link);
            }
        }
    }

    std::vector<std::string> items_of(const Polyline& line) const {
        std::vector<std::string> items;
        std::ranges::transform(line, std::back_inserter(items), [&](Coordinates at) { return pair_text(at); });
        return items;
    }

    /// A river is drawn through the towns that are near it, in place of the bends beside them.
    std::vector<std::string> course_of(const Polyline& river) const {
        std::multimap<double, std::string> course;
        for (const auto& [along, town] : towns_.passed_by(river, choices_.snap)) {
            course.emplace(along, names_[town]);
        }
        double gone = 0;
        for (std::size_t bend = 0; bend < river.size(); ++bend) {
            gone += bend > 0 ? tape_.between(river[bend - 1], river[bend]) : 0;
            if (towns_.near({river[bend]}, choices_.snap).empty()) {
                course.emplace(gone, pair_text(river[bend]));
            }
        }
        std::vector<std::string> items;
        items.reserve(course.size());
        for (const auto& [along, item] : course) {
            items.push_back(item);
        }
        return items;
    }

    /// The outline goes out to each hole, round it, and back the same way, so that the hole is not enclosed.
    void write_tract(const AtlasLine& tract) {
        Polyline outline = tract.points;
        for (const Polyline& hole : tract.holes) {
            outline.insert(outline.end(), hole.begin(), hole.end());
            outline.push_back(tract.points.back());
        }
        map_.add("terrain")
            .set("kind", std::string(map_word(tract.terrain).value()))
            .set("outline", join(items_of(outline), ", "));
    }

    /// Whether there was enough of it.
    bool write_line(const AtlasLine& line) {
        if (line.kind == Drawn::tract) {
            write_tract(line);
            return true;
        }
        const std::vector<std::string> items = line.is_river() ? course_of(line.points) : items_of(line.points);
        if (items.size() < 2 || (items.size() == 2 && items[0] == items[1])) {
            return false;
        }
        xml::Node& element = map_.add(line.is_river() ? "river" : "coast");
        element.name = line.kind == Drawn::frontier ? "border" : element.name;
        put(element, "name", line.name);
        put(element, "navigable", line.kind == Drawn::navigable_river ? "yes" : "");
        put(element, "sea", line.kind == Drawn::lake ? "inside" : "");
        put(element, "path", join(items, ", "));
        for (const Polyline& island : line.holes) {
            map_.add("coast").set("sea", "outside").set("path", join(items_of(island), ", "));
        }
        return true;
    }

    const Atlas& atlas_;
    const MapChoices& choices_;
    Tape tape_;
    RoadNet net_;
    ShapeIndex towns_;
    xml::Node map_;
    /// Of the net's nodes.
    std::vector<std::string> names_;
    /// Every road that is written.
    std::vector<Link> links_;
};

} // namespace

xml::Node town_map_of(const Atlas& atlas, const MapChoices& choices, Diagnostics& diagnostics) {
    if (atlas.towns.empty()) {
        throw BadInput(atlas.source, "a map without a grid needs towns. Import a file of them with this one.");
    }
    return TownMapWriter(atlas, choices).write(diagnostics);
}

} // namespace vedette::intake
