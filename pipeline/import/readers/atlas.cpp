#include "pipeline/import/readers/atlas.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/termini_reader.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/polylines.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <utility>

namespace vedette::intake {
namespace {

constexpr double miles_in_a_degree = 69.094;
/// In miles.
constexpr double least_bend = 0.4;

void refuse_more_than(std::size_t limit, std::size_t count, std::string_view things, const Location& where) {
    if (count > limit) {
        throw BadInput(where,
                       fmt::format("there are {} {}, and the limit is {}.", with_commas(static_cast<long>(count)),
                                   things, with_commas(static_cast<long>(limit))),
                       {Cure::take_part_of_map});
    }
}

void keep_towns_in(const Box& box, Atlas& atlas, Diagnostics& diagnostics) {
    std::map<std::string, std::vector<std::string>> outside;
    std::erase_if(atlas.towns, [&](const AtlasTown& town) {
        if (!box.holds(town.at)) {
            outside[town.where.file].push_back(town.name);
        }
        return !box.holds(town.at);
    });
    for (const auto& [file, names] : outside) {
        diagnostics.warn({file}, fmt::format("left out, as outside the box: {}.", some_of(names)));
    }
}

/// The same name close by is the same town, given twice.
void tell_towns_apart(Atlas& atlas, Diagnostics& diagnostics) {
    constexpr double same_town = 3;
    const Tape tape{atlas.miles_in_a_unit()};
    std::map<std::string, Polyline> namesakes;
    for (AtlasTown& town : std::exchange(atlas.towns, {})) {
        town.name = join(split(town.name, ",;| "), " ");
        Polyline& others = namesakes[slug(town.name)];
        if (std::ranges::any_of(others, [&](Coordinates at) { return tape.between(at, town.at) < same_town; })) {
            diagnostics.warn(town.where, fmt::format("{} is given twice, and taken once.", town.name));
            continue;
        }
        others.push_back(town.at);
        if (others.size() > 1) {
            diagnostics.warn(town.where,
                             fmt::format("there is another {0}, so this is called {0} {1}.", town.name, others.size()));
            town.name += fmt::format(" {}", others.size());
        }
        atlas.towns.push_back(std::move(town));
    }
}

/// Without sizes, the most populous tenth are cities and the least populous third are villages.
void rank_towns(std::vector<AtlasTown>& towns) {
    std::ranges::stable_sort(towns, std::greater(), &AtlasTown::population);
    const auto counted = std::ranges::count_if(towns, [](const AtlasTown& town) { return town.population > 0; });
    for (long rank = 0; rank < counted; ++rank) {
        if (std::string& size = towns[static_cast<std::size_t>(rank)].size; size.empty() && rank * 10 < counted) {
            size = "city";
        } else if (size.empty() && rank * 3 >= counted * 2) {
            size = "village";
        }
    }
    std::ranges::stable_sort(
        towns, {}, [](const AtlasTown& town) { return std::pair(town.size != "city", town.size == "village"); });
}

/// Whether it could: they must be alike, and have an end in common.
bool splice(AtlasLine& line, AtlasLine& piece, const Tape& tape) {
    constexpr double touching = 0.1;
    if (line.kind != piece.kind || line.name != piece.name || line.is_road() || line.is_area()) {
        return false;
    }
    const auto meets = [&](Coordinates end) {
        return std::min(tape.between(end, piece.points.front()), tape.between(end, piece.points.back())) < touching;
    };
    const bool after = meets(line.points.back());
    if (!after && !meets(line.points.front())) {
        return false;
    }
    if (tape.between(after ? line.points.back() : line.points.front(),
                     after ? piece.points.front() : piece.points.back()) >= touching) {
        std::ranges::reverse(piece.points);
    }
    line.points.insert(after ? line.points.end() : line.points.begin(), piece.points.begin(), piece.points.end());
    return true;
}

/// Rivers are kept for `spare` miles more, so that nobody can march round their ends at the edge of a grid.
void keep_lines_in(const Box& box, double spare, Atlas& atlas, Diagnostics& diagnostics) {
    const Box wider = atlas.lines.empty() ? box : Tape{atlas.miles_in_a_unit()}.grown(box, spare);
    std::vector<std::string> outside;
    long count = 0;
    for (AtlasLine& line : std::exchange(atlas.lines, {})) {
        std::vector<Polyline> stretches = clipped(line.points, line.is_river() ? wider : box);
        if (stretches.empty()) {
            ++count;
            insert_sorted(outside, line.name);
        } else if (line.is_area()) {
            stretches = {line.points};
        }
        for (Polyline& stretch : stretches) {
            atlas.lines.push_back({line.kind, line.name, std::move(stretch), line.terrain});
        }
    }
    std::erase(outside, "");
    if (count > 0) {
        diagnostics.warn({}, fmt::format("left out, as off the map: {}{}.", count_of(count, "line"),
                                         outside.empty() ? "" : ", with parts of " + some_of(outside)));
    }
}

void join_lines(Atlas& atlas) {
    const Tape tape{atlas.miles_in_a_unit()};
    std::size_t bends = 0;
    for (AtlasLine& line : std::exchange(atlas.lines, {})) {
        line.points = line.is_road() ? line.points : tape.straightened(line.points, least_bend);
        bends += line.is_road() ? line.points.size() / 4 : line.points.size();
        refuse_more_than(limit::geojson_bends, bends, "bends or more in the lines", atlas.source);
        if (std::erase_if(atlas.lines, [&](AtlasLine& earlier) { return splice(line, earlier, tape); }) > 0) {
            line.points.erase(std::unique(line.points.begin(), line.points.end()), line.points.end());
        }
        atlas.lines.push_back(std::move(line));
    }
}

std::optional<double> coordinate_in(const std::string& cell, double most) {
    const std::string typed = replace_all(fold(cell), "°", "");
    const bool lettered = !typed.empty() && std::string_view("nesw").find(typed.back()) != std::string_view::npos;
    const auto value = parse_decimal(typed.substr(0, typed.size() - (lettered ? 1 : 0)));
    const double size = static_cast<double>(value.value_or(0)) / millionths;
    if (!value || std::abs(size) > most) {
        return std::nullopt;
    }
    return typed.ends_with('s') || typed.ends_with('w') ? -size : size;
}

} // namespace

Box Atlas::bounds() const {
    Polyline points;
    std::ranges::transform(towns, std::back_inserter(points), &AtlasTown::at);
    for (const AtlasLine& line : towns.empty() ? std::span(lines) : std::span<const AtlasLine>()) {
        points.insert(points.end(), line.points.begin(), line.points.end());
    }
    return box_round(points);
}

Coordinates Atlas::miles_in_a_unit() const {
    if (!on_globe) {
        return {1, 1};
    }
    const Box box = bounds();
    return {miles_in_a_degree * std::max(0.01, std::cos((box.least.y + box.most.y) * std::numbers::pi / 360)),
            miles_in_a_degree};
}

std::vector<std::pair<std::size_t, std::size_t>> Atlas::likely_roads() const {
    const Tape tape{miles_in_a_unit()};
    const auto squared = [&](std::size_t a, std::size_t b) {
        const double miles = tape.between(towns[a].at, towns[b].at);
        return miles * miles;
    };
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t a = 0; a < towns.size(); ++a) {
        // Gabriel's graph. The town that ruled out the last pair will most often rule out the next.
        std::size_t third = 0;
        for (std::size_t b = a + 1; b < towns.size(); ++b) {
            std::size_t tried = 0;
            for (; tried < towns.size() && squared(a, third) + squared(b, third) >= squared(a, b); ++tried) {
                third = (third + 1) % towns.size();
            }
            if (tried == towns.size()) {
                pairs.emplace_back(a, b);
            }
        }
    }
    return pairs;
}

void add_town_rows(Atlas& atlas, const std::vector<Record>& rows, Diagnostics& diagnostics) {
    for (const Record& row : rows) {
        const bool on_globe = row.has("lat") || row.has("lon");
        if (!row.has("town") || (!on_globe && !row.has("x") && !row.has("y"))) {
            diagnostics.warn(row.where, "this row is left out, since a town needs a name and a position.");
            continue;
        }
        const auto x = on_globe ? coordinate_in(row["lon"], 180) : coordinate_in(row["x"], 1e7);
        const auto y = on_globe ? coordinate_in(row["lat"], 90) : coordinate_in(row["y"], 1e7);
        if (!x || !y) {
            diagnostics.error(row.where,
                              fmt::format(R"({} cannot be at "{}" and "{}". Use numbers such as 51.34 and 12.37.)",
                                          row["town"], row[on_globe ? "lat" : "x"], row[on_globe ? "lon" : "y"]));
        } else if (on_globe != atlas.on_globe && !(atlas.towns.empty() && atlas.lines.empty())) {
            diagnostics.error(row.where,
                              "latitude and longitude cannot be mixed with x and y. Use one kind throughout.");
        } else {
            atlas.on_globe = on_globe;
            atlas.towns.push_back({row["town"],
                                   {*x, *y},
                                   fold(row["size"]),
                                   tick_in(row["walled"]),
                                   static_cast<double>(parse_int(row["population"]).value_or(0)),
                                   row.where});
        }
    }
}

void tidy(Atlas& atlas, const MapChoices& choices, Diagnostics& diagnostics) {
    const std::optional<Box>& box = choices.box;
    const double spare =
        choices.grid == GridKind::none || (!choices.grid && !atlas.towns.empty()) ? 0 : 2 * choices.miles;
    if (box) {
        keep_towns_in(*box, atlas, diagnostics);
        keep_lines_in(*box, spare, atlas, diagnostics);
    } else if (!atlas.towns.empty()) {
        const Tape tape{atlas.miles_in_a_unit()};
        const Box towns = atlas.bounds();
        keep_lines_in(tape.grown(towns, 8 + 0.08 * tape.between(towns.least, towns.most)), spare, atlas, diagnostics);
    }
    if (atlas.towns.empty() && atlas.lines.empty()) {
        throw BadInput(atlas.source, box ? "nothing is inside the box. Give it as south, west, north, east."
                                         : "there is no town, road or river here to make a map of.");
    }
    refuse_more_than(limit::towns, atlas.towns.size(), "towns", atlas.source);
    refuse_more_than(limit::geojson_lines, atlas.lines.size(), "lines", atlas.source);
    tell_towns_apart(atlas, diagnostics);
    rank_towns(atlas.towns);
    join_lines(atlas);
}

xml::Node town_element(const AtlasTown& town) {
    xml::Node element = element_from("town", town.where);
    put(element, "name", town.name);
    put(element, "size", town.size == "town" ? "" : town.size);
    put(element, "walled", town.walled);
    return element;
}

} // namespace vedette::intake
