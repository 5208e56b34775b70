#include "tests/unit/renderers/map/samples.hpp"

#include "renderers/map/lines.hpp"
#include "renderers/map/noise.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numbers>

namespace vedette::map::samples {
namespace {

std::vector<CellIndex> squares_in(std::string_view list) {
    std::vector<CellIndex> cells;
    for (std::size_t i = 0; i < list.size(); i += 3) {
        cells.push_back(square(list.substr(i, 2)));
    }
    return cells;
}

CellIndex cell_near(const Land& land, Point point) {
    const auto nearest =
        std::ranges::min_element(land.cells, {}, [&](const Cell& cell) { return distance(cell.centre, point); });
    return static_cast<CellIndex>(nearest - land.cells.begin());
}

void add_road(Land& land, const std::vector<CellIndex>& waypoints, bool main = false) {
    CellIndex last = waypoints.front();
    for (std::size_t i = 1; i < waypoints.size(); ++i) {
        const Point from = land.cells[waypoints[i - 1]].centre;
        const Point to = land.cells[waypoints[i]].centre;
        for (const Point point : resampled({from, to}, land.pitch / 3.1)) {
            if (const CellIndex next = cell_near(land, point); next != last) {
                land.roads.push_back({last, next, main});
                land.crossings.push_back({last, next});
                last = next;
            }
        }
    }
}

River river_along(std::string name, const Line& corners, double step) {
    River river{std::move(name)};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Line line = resampled({corners[i - 1], corners[i]}, step);
        for (std::size_t j = 1; j < line.size(); ++j) {
            river.reaches.push_back({line[j - 1], line[j]});
        }
    }
    return river;
}

std::size_t pick(std::size_t count, int turn, int seed) {
    return static_cast<std::size_t>((scatter(turn, 0, seed) + 1) * 1e6) % count;
}

std::string town_name_for(int number) {
    const std::array first{"Alten", "Ober", "Grün", "Wolfs", "Hohen", "Bad Lauter", "Eis", "Rot"};
    const std::array second{"burg", "hausen", "stedt", "au", "walde", "dorf", "leben"};
    const auto index = static_cast<std::size_t>(number);
    return std::string(first[index % first.size()]) + second[index % second.size()];
}

} // namespace

Land squares(int columns, int rows) {
    Land land;
    for (int row = 0; row < rows; ++row) {
        land.rows.push_back({5 * row + 2.5, std::to_string(row + 1)});
        for (int column = 0; column < columns; ++column) {
            const double x = 5 * column;
            const double y = 5 * row;
            land.cells.push_back({{x + 2.5, y + 2.5}, {{x, y}, {x + 5, y}, {x + 5, y + 5}, {x, y + 5}}});
        }
    }
    for (int column = 0; column < columns; ++column) {
        land.columns.push_back({5 * column + 2.5, std::string(1, static_cast<char>('A' + column % 26))});
    }
    return land;
}

Land hexes(int columns, int rows) {
    Land land{.pitch = 4};
    const double radius = land.pitch / std::numbers::sqrt3;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            Cell& cell = land.cells.emplace_back();
            cell.centre = {1.5 * radius * column, land.pitch * (row + 0.5 * (column % 2))};
            cell.reference = fmt::format("{}{}", static_cast<char>('A' + column), row + 1);
            for (int corner = 0; corner < 6; ++corner) {
                const double angle = corner * std::numbers::pi / 3;
                cell.outline.push_back(cell.centre + Point{std::cos(angle), std::sin(angle)} * radius);
            }
        }
    }
    return land;
}

CellIndex square(std::string_view reference) {
    const int index = (reference[1] - '1') * 12 + reference[0] - 'A';
    return static_cast<CellIndex>(index);
}

Land elbe() {
    Land land = squares(12, 9);
    for (const auto& [cover, list] : {std::pair(Terrain::woods, "F1 G1 F2 K1 K2 A3 L3 J4 C6 C7 G9 L9"),
                                      {Terrain::hills, "C3 D3 A7 A8 A9 B8 B9 C9 F7 K7 L7"},
                                      {Terrain::farms, "C1 D1 G6"},
                                      {Terrain::broken, "G3 G4"},
                                      {Terrain::marsh, "I8 I9"}}) {
        for (const CellIndex cell : squares_in(list)) {
            land.cells[cell].cover = cover;
        }
    }
    for (const auto& [name, at] : {std::pair("Wolfsburg", "B2"),
                                   {"Halbeck", "G2"},
                                   {"Colbitz", "H2"},
                                   {"Parey", "J2"},
                                   {"Helmstedt", "B5"},
                                   {"Seehausen", "E5"},
                                   {"Möckern", "K5"},
                                   {"Calbe", "H7"},
                                   {"Zerbst", "J7"},
                                   {"Dessau", "J8"},
                                   {"Gröningen", "E8"}}) {
        land.towns.push_back({name, square(at)});
    }
    land.towns.push_back({"Magdeburg", square("H5"), TownSize::city, true});
    add_road(land, squares_in("A5 L5"), true);
    for (const char* path : {"A2 L2", "B2 B6 C7 C8 F8 G7 J7", "E2 E8", "H2 H7", "J2 K3 K5", "J5 J8 L8"}) {
        add_road(land, squares_in(path));
    }
    land.crossings.push_back({square("H4"), square("I4"), CrossingKind::ford});
    land.rivers = {
        river_along("Saale", {{30, 45}, {30, 40}, {35, 40}, {35, 35}, {40, 35}}, 5),
        river_along("Elbe", {{50, 45}, {50, 40}, {45, 40}, {45, 35}, {40, 35}, {40, 15}, {45, 15}, {45, 0}}, 5)};
    return land;
}

Scene day_on_the_elbe() {
    Scene scene{"The Magdeburg Campaign", "The French view, at nightfall", blue.colour, "4 May 1813", "Day 4"};
    scene.forces = {{"French", blue}, {"Allied", red}};
    scene.counters = {{square("H2"), blue, "4", "xxx", Arm::infantry, "16,900", 0.9},
                      {square("D4"), blue, "13", "xxx", Arm::infantry, "18,000", 1},
                      {square("F5"), blue, "5", "xxx", Arm::cavalry, "8,000", 1},
                      {square("G6"), blue, "6", "xxx", Arm::infantry, "14,400", 0.7, true},
                      {square("I2"), red, "1", "xxx", Arm::infantry, "about 15,000"},
                      {square("H5"), red, "III", "xxx", Arm::infantry, "about 10,000", {}, false, true},
                      {.cell = square("J6"), .livery = red, .designation = "2", .last_seen = "seen 3 May"},
                      {.cell = square("C4"), .livery = blue, .designation = "13", .arm = Arm::infantry, .head = 1}};
    scene.headquarters = {{square("E4"), blue, "Davout"}, {square("H5"), red, "Blücher"}};
    scene.depots = {{square("B5"), blue, "12", true}, {square("E5"), blue, "4", false, true}, {square("H5"), red}};
    scene.objectives = {{square("H5"), red}, {square("E5"), blue}, {square("H7")}};
    scene.marches = {{squares_in("E2 F2 G2 H2"), blue},
                     {squares_in("C5 D5 E5 F5"), blue},
                     {squares_in("E8 F7 G6"), blue},
                     {squares_in("K2 J2 I2"), red},
                     {squares_in("G5 H5"), red, true}};
    scene.battles = {{square("H2"), square("I2"), squares_in("G1 H1 I1 G2 H2 I2 G3 H3 I3")}};
    scene.changed_crossings = {{square("H7"), square("I7"), CrossingKind::broken_bridge}};
    return scene;
}

Land downland() {
    Land land = hexes(20, 16);
    for (Cell& cell : land.cells) {
        const double lie = noise(cell.centre * 0.09, 5);
        cell.cover = lie > 0.42 ? Terrain::hills : lie < -0.55 ? Terrain::woods : Terrain::open;
    }
    for (int i = 0; i < 16; ++i) {
        land.towns.push_back({town_name_for(i), pick(land.cells.size(), i, 3), static_cast<TownSize>(i % 5 % 3)});
    }
    add_road(land, {9, 149, 305}, true);
    add_road(land, {100, 149, 199});
    add_road(land, {land.towns[0].cell, 149, land.towns[1].cell});
    Line course;
    for (const CellIndex cell : std::array<CellIndex, 20>{220, 221, 242, 243, 244, 225, 226, 227, 248, 249,
                                                          250, 231, 232, 233, 254, 255, 276, 277, 278, 279}) {
        course.push_back(land.cells[cell].centre);
    }
    land.rivers = {river_along("Sambre", course, 5)};
    return land;
}

Land townland(int towns) {
    Land land;
    const int columns = static_cast<int>(std::sqrt(towns * 1.5));
    for (int i = 0; i < towns; ++i) {
        const int row = i / columns;
        land.cells.push_back({Point{i % columns + 0.42 * scatter(i, 0, 7), row + 0.42 * scatter(i, 1, 7)} * 15});
        land.towns.push_back(
            {town_name_for(i), land.cells.size() - 1, static_cast<TownSize>(i % 7 % 4 % 3), i % 11 == 0});
    }
    const auto link = [&](int from, int to, bool main) {
        auto last = static_cast<CellIndex>(from);
        const Line line = resampled({land.cells[last].centre, land.cells[static_cast<CellIndex>(to)].centre}, 6);
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            land.cells.push_back({line[i]});
            land.roads.push_back({last, land.cells.size() - 1, main});
            last = land.cells.size() - 1;
        }
        land.roads.push_back({last, static_cast<CellIndex>(to), main});
    };
    River river{"Mulde"};
    for (int i = 0; i + 1 < towns; ++i) {
        if ((i + 1) % columns != 0 && scatter(i, 2, 7) > -0.7) {
            link(i, i + 1, i / columns == 2);
        }
        if (i + columns < towns && scatter(i, 3, 7) > -0.3) {
            link(i, i + columns, false);
        }
        if (const int next = i + columns; next < towns && i % columns == 3) {
            river.reaches.push_back(
                {land.cells[static_cast<CellIndex>(i)].centre, land.cells[static_cast<CellIndex>(next)].centre});
        }
    }
    land.rivers = {river};
    return land;
}

Scene throng(const Land& land, int counters, int seed) {
    Scene scene{
        .title = "A throng", .date = "16 September 1912", .forces = {{"Blue", blue}, {"Red", red}, {"Green", green}}};
    for (int i = 0; i < counters; ++i) {
        const int stack = i < counters / 2 ? i / 4 : i;
        const CellIndex cell = stack % 3 == 0 ? land.towns[pick(land.towns.size(), stack, seed)].cell
                                              : pick(land.cells.size(), stack, seed);
        const Livery livery = scene.forces[pick(3, stack, seed + 1)].livery;
        scene.counters.push_back({cell, livery, i % 4 == 0 ? "2 Cav" : std::to_string(i), "x",
                                  static_cast<Arm>(1 + i % 5), std::to_string(1 + i % 6), 0.75, i % 13 == 0,
                                  i % 9 == 0});
        if (i % 10 == 0) {
            scene.headquarters.push_back({cell, livery, "Grierson"});
            scene.depots.push_back({cell, livery, "7"});
        }
    }
    return scene;
}

} // namespace vedette::map::samples
