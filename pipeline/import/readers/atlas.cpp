#include "pipeline/import/readers/atlas.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/termini_reader.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/number_columns.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <set>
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

/// Counts lines that are left out for one reason.
class LinesLeftOut {
public:
    void add(const AtlasLine& line) {
        ++count_;
        if (!line.name.empty()) {
            names_.insert(line.name);
        }
    }

    void tell(std::string_view reason, Diagnostics& diagnostics) const {
        if (count_ > 0) {
            const std::string names =
                names_.empty() ? "" : ", with parts of " + some_of({names_.begin(), names_.end()});
            diagnostics.warn({}, fmt::format("left out, as {}: {}{}.", reason, count_of(count_, "line"), names));
        }
    }

private:
    long count_ = 0;
    std::set<std::string> names_;
};

/// An area is cut far outside the box, so that the cut is never seen.
std::vector<AtlasLine> parts_of_area(const AtlasLine& area, const Box& box, const Tape& tape) {
    std::vector<AtlasLine> parts;
    const Rings whole = area.rings();
    if (!clipped(whole, box).empty()) {
        for (const Rings& rings : clipped(whole, tape.grown(box, 20 + tape.between(box.least, box.most) / 2))) {
            parts.push_back({area.kind, area.name, rings.front(), area.terrain, {rings.begin() + 1, rings.end()}});
        }
    }
    return parts;
}

/// Rivers are kept for `spare` miles more, so that nobody can march round their ends at the edge of a grid.
void keep_lines_in(const Box& box, double spare, Atlas& atlas, Diagnostics& diagnostics) {
    if (atlas.lines.empty()) {
        return;
    }
    const Tape tape{atlas.miles_in_a_unit()};
    LinesLeftOut outside;
    for (const AtlasLine& line : std::exchange(atlas.lines, {})) {
        const std::size_t before = atlas.lines.size();
        if (line.is_area()) {
            std::ranges::move(parts_of_area(line, box, tape), std::back_inserter(atlas.lines));
        } else {
            for (Polyline& stretch : clipped(line.points, line.is_river() ? tape.grown(box, spare) : box)) {
                atlas.lines.push_back({line.kind, line.name, std::move(stretch)});
            }
        }
        if (atlas.lines.size() == before) {
            outside.add(line);
        }
    }
    outside.tell("off the map", diagnostics);
}

/// A ring that is narrower than the least bend comes to nothing.
void straighten_lines(Atlas& atlas, const Tape& tape, Diagnostics& diagnostics) {
    std::size_t bends = 0;
    std::size_t specks = 0;
    LinesLeftOut small;
    for (AtlasLine& line : std::exchange(atlas.lines, {})) {
        line.points = line.is_road() ? line.points : tape.straightened(line.points, least_bend);
        if (line.is_area() && line.points.size() < 4) {
            small.add(line);
            continue;
        }
        bends += line.is_road() ? line.points.size() / 4 : line.points.size();
        for (Polyline& hole : line.holes) {
            hole = tape.straightened(hole, least_bend);
            bends += hole.size() < 4 ? 0 : hole.size();
        }
        specks += std::erase_if(line.holes, [](const Polyline& hole) { return hole.size() < 4; });
        refuse_more_than(limit::geojson_bends, bends, "bends or more in the lines", atlas.source);
        atlas.lines.push_back(std::move(line));
    }
    small.tell("too narrow to draw", diagnostics);
    if (specks > 0) {
        diagnostics.warn(
            {}, fmt::format("filled in, as too narrow to draw: {}.", count_of(static_cast<long>(specks), "hole")));
    }
}

/// Joins end to end the rivers, coasts and frontiers that are alike and touch.
void join_lines(std::vector<AtlasLine>& lines, const Tape& tape) {
    constexpr double touching = 0.1;
    Polyline ends;
    for (const AtlasLine& line : lines) {
        ends.insert(ends.end(), {line.points.front(), line.points.back()});
    }
    const ShapeIndex index = ShapeIndex::of_points(ends, tape);
    std::vector<bool> taken(lines.size());
    const auto extend = [&](AtlasLine& line) {
        for (const auto& [end, miles] : index.near({line.points.back()}, touching)) {
            if (AtlasLine& piece = lines[end / 2];
                !taken[end / 2] && piece.kind == line.kind && piece.name == line.name) {
                taken[end / 2] = true;
                if (end % 2 == 1) {
                    std::ranges::reverse(piece.points);
                }
                line.points.insert(line.points.end(), piece.points.begin() + (miles < 1e-6 ? 1 : 0),
                                   piece.points.end());
                piece.points.clear();
                return true;
            }
        }
        return false;
    };
    for (std::size_t left = lines.size(); left > 0; --left) {
        AtlasLine& line = lines[left - 1];
        if (taken[left - 1] || line.is_road() || line.is_area()) {
            continue;
        }
        taken[left - 1] = true;
        for (int end = 0; end < 2; ++end) {
            while (extend(line)) {
            }
            std::ranges::reverse(line.points);
        }
    }
    std::erase_if(lines, [](const AtlasLine& line) { return line.points.empty(); });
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

Rings AtlasLine::rings() const {
    Rings all{points};
    all.insert(all.end(), holes.begin(), holes.end());
    return all;
}

Polyline Atlas::town_points() const {
    Polyline points;
    std::ranges::transform(towns, std::back_inserter(points), &AtlasTown::at);
    return points;
}

Box Atlas::bounds() const {
    Polyline points = town_points();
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
                                   row.where,
                                   numbers_in(row, Level::place)});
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
    const Tape tape{atlas.miles_in_a_unit()};
    straighten_lines(atlas, tape, diagnostics);
    if (atlas.towns.empty() && atlas.lines.empty()) {
        throw BadInput(atlas.source, "everything here is too small to make a map of.");
    }
    join_lines(atlas.lines, tape);
}

void tell_of_too_small(const std::vector<const AtlasLine*>& lines, Diagnostics& diagnostics) {
    LinesLeftOut small;
    for (const AtlasLine* line : lines) {
        small.add(*line);
    }
    small.tell("too small for this map", diagnostics);
}

xml::Node town_element(const AtlasTown& town) {
    xml::Node element = element_from("town", town.where);
    put(element, "name", town.name);
    put(element, "size", town.size == "town" ? "" : town.size);
    put(element, "walled", town.walled);
    put(element, "numbers", town.numbers);
    return element;
}

} // namespace vedette::intake
