#include "pipeline/import/readers/squares_sheet.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/map_reader.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/number_columns.hpp"
#include "pipeline/import/readers/river_flow.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

/// A spreadsheet drops the first 0 of "0805".
std::string reference_in(const Record& row) {
    const std::string typed = join(split(row.has("hex") ? row["hex"] : row["square"], " -"), "");
    return parse_int(typed) && typed.size() % 2 == 1 ? '0' + typed : typed;
}

std::optional<Cell> cell_in(const Record& row) {
    static const auto largest = make_squares({limit::map_side, limit::map_side});
    const auto place = largest->find(reference_in(row));
    return place ? std::optional(Cell{place->number / limit::map_side, place->number % limit::map_side}) : std::nullopt;
}

/// "north-east, S" is ne and s, and "NS" is n and s. Nothing, if there is any other word.
std::optional<std::vector<std::string>> points_of_compass(const std::string& typed) {
    std::string text = fold(typed);
    for (const std::string_view word : {"north", "south", "east", "west"}) {
        text = replace_all(text, word, word.substr(0, 1));
    }
    const std::vector<std::string> corners{"ne", "nw", "se", "sw"};
    for (const std::string& corner : corners) {
        text = typed.size() > 8 ? replace_all(text, std::string{corner[0], '-', corner[1]}, corner) : text;
    }
    std::vector<std::string> points;
    for (const std::string& word : split(replace_all(text, " and ", " "), " ,;/+&-.")) {
        if (word.find_first_not_of("nesw") != std::string::npos) {
            return std::nullopt;
        }
        if (contains(corners, word)) {
            points.push_back(word);
        } else {
            std::ranges::transform(word, std::back_inserter(points), [](char letter) { return std::string{letter}; });
        }
    }
    return points;
}

std::string point_towards(Point from, Point to) {
    constexpr int slack = Point::step / 10;
    const auto letter = [](int along, const char* back, const char* forward) {
        return std::string(along < -slack ? back : "") + (along > slack ? forward : "");
    };
    return letter(to.y - from.y, "n", "s") + letter(to.x - from.x, "w", "e");
}

class SquaresReader {
public:
    SquaresReader(GridDraft& draft, std::optional<HexLayout> hexes, Diagnostics& diagnostics)
        : draft_(draft), hexes_(hexes), diagnostics_(diagnostics) {}

    void read(const Record& row, Place place) {
        if (const auto [first, is_new] = lines_.emplace(place, row.where.line); !is_new) {
            diagnostics_.error(row.where, fmt::format("{} already has a row, on line {}. Make one of the two.",
                                                      draft_.geometry().name(place), first->second));
            return;
        }
        if (const auto terrain = terrain_meant(row["terrain"])) {
            draft_.terrain[place] = *terrain;
        } else if (row.has("terrain")) {
            diagnostics_.error(row.where, fmt::format("the terrain cannot be \"{}\". {}", row["terrain"],
                                                      suggest(row["terrain"], map_words())));
        }
        if (row.has("town")) {
            xml::Node town = element_from("town", row.where);
            put(town, "name", row["town"]);
            put(town, "size", fold(row["size"]));
            put(town, "walled", tick_in(row["walled"]));
            put(town, "numbers", numbers_in(row, Level::place));
            draft_.add_town(place, std::move(town), diagnostics_);
        }
        if (row.has("board")) {
            draft_.boards[place] = row["board"];
        }
        read_edges(row, place);
    }

    /// An edge that one row names and the row beside it does not is one river.
    void merge_rivers() {
        std::set<Border> unnamed = std::move(draft_.rivers[""]);
        draft_.rivers.erase("");
        for (const auto& river : draft_.rivers) {
            std::erase_if(unnamed, [&](const Border& border) { return river.second.contains(border); });
        }
        if (!unnamed.empty()) {
            draft_.rivers[""] = std::move(unnamed);
        }
    }

private:
    void read_edges(const Record& row, Place place) {
        for (const Border& step : edges(row, "road", place)) {
            draft_.roads.emplace(step, RoadClass::minor);
        }
        for (const Border& step : edges(row, "main-road", place)) {
            draft_.roads[step] = RoadClass::main;
        }
        for (const Border& border : edges(row, "river", place)) {
            const std::string& name = row["river-name"];
            draft_.rivers[name.empty() ? name : river_names_.emplace(slug(name), name).first->second].insert(border);
        }
        for (const Border& border : edges(row, "ford", place)) {
            draft_.fords.insert(border);
        }
    }

    /// Those that lead off the map are passed over. A square's river at "NE" is on its north and east sides.
    std::vector<Border> edges(const Record& row, const std::string& column, Place place) {
        const auto points = points_of_compass(row[column]);
        const std::string absent = hexes_ && hexes_->pointy ? "ns" : "ew";
        if (!points || (hexes_ && std::ranges::any_of(*points, [&](const std::string& point) {
                            return point.size() == 1 && absent.find(point) != std::string::npos;
                        }))) {
            diagnostics_.error(row.where,
                               fmt::format("the {} cannot be \"{}\". Give the edges that it {}, from {}.",
                                           replace_all(column, "-", " "), row[column],
                                           column == "river" ? "runs along" : "crosses", all_edges()),
                               {hexes_ && !hexes_->pointy ? Cure::use_pointy_hexes : Cure::none});
            return {};
        }
        const bool sides_only = !hexes_ && (column == "river" || column == "ford");
        const Geometry& geometry = draft_.geometry();
        std::vector<Border> found;
        for (const Place next : points->empty() ? std::vector<Place>() : geometry.neighbours(place)) {
            const std::string way = point_towards(geometry.centre(place), geometry.centre(next));
            if (sides_only ? way.size() == 1 && join(*points, "").find(way) != std::string::npos
                           : contains(*points, way)) {
                found.push_back(Border::between(place, next));
            }
        }
        return found;
    }

    std::string_view all_edges() const {
        if (!hexes_) {
            return "N, NE, E, SE, S, SW, W and NW";
        }
        return hexes_->pointy ? "NE, E, SE, SW, W and NW" : "N, NE, SE, S, SW and NW";
    }

    GridDraft& draft_;
    std::optional<HexLayout> hexes_;
    Diagnostics& diagnostics_;
    std::map<Place, int> lines_;
    /// As each was first spelt.
    std::map<std::string, std::string> river_names_;
};

void turn_rivers_downstream(xml::Node& map, const GridDraft& draft) {
    for (xml::Node& river : map.children) {
        if (river.name == "river") {
            std::vector<std::string> borders;
            const std::string* name = river.find("name");
            for (const auto& [low, high] : from_source_down(name != nullptr ? *name : "", draft)) {
                borders.push_back(draft.geometry().name(low) + '|' + draft.geometry().name(high));
            }
            river.set("borders", join(borders, " "));
        }
    }
}

} // namespace

xml::Node map_of_squares(const std::vector<Record>& rows, const MapChoices& choices, Diagnostics& diagnostics) {
    GridSize size = choices.size.value_or(GridSize{});
    std::vector<std::pair<const Record*, Cell>> placed;
    for (const Record& row : rows) {
        if (const auto cell = cell_in(row)) {
            placed.emplace_back(&row, *cell);
            size = {std::max(size.columns, cell->column + 1), std::max(size.rows, cell->row + 1),
                    parse_int(reference_in(row)) ? References::numbers : References::letters};
        } else if (row.cells.size() == 1 && row.cells.begin()->second.find(' ') != std::string::npos) {
            diagnostics.warn(row.where, fmt::format("\"{}\" is taken as a remark.", row.cells.begin()->second));
        } else {
            diagnostics.error(row.where, fmt::format("\"{}\" is not a reference. Give the column and row, as in H5 or "
                                                     "0805.",
                                                     reference_in(row)));
        }
    }
    const auto hexes = !choices.grid && rows.front().has("hex") ? std::optional(choices.hexes) : choices.hex_layout();
    GridDraft draft(size, hexes, choices.miles, {rows.front().where.file});
    SquaresReader reader(draft, hexes, diagnostics);
    for (const auto& [row, cell] : placed) {
        reader.read(*row, draft.place(cell));
    }
    reader.merge_rivers();
    xml::Node map = draft.element(diagnostics);
    turn_rivers_downstream(map, draft);
    for (const auto& [row, cell] : placed) {
        if (const std::string numbers = numbers_in(*row, Level::place); !numbers.empty() && !row->has("town")) {
            xml::Node& place = map.children.emplace_back(element_from("place", row->where));
            put(place, "at", draft.geometry().name(draft.place(cell)));
            put(place, "numbers", numbers);
        }
    }
    return map;
}

} // namespace vedette::intake
