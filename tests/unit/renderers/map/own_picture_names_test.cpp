#include "renderers/map/layout/troops.hpp"
#include "tests/unit/renderers/map/samples.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace vedette::map {
namespace {

/// Paints the roads and the towns, each with its name on another side, as an umpire might. Gives the names' ink.
std::vector<Rect> draw_own_picture(Land& land, double pixels_to_the_mile) {
    const double unit = pixels_to_the_mile / 25;
    canvas::Canvas picture(static_cast<int>(1500 * unit), static_cast<int>(1125 * unit), canvas::rgb(0xe8dcb8));
    const auto at = [&](CellIndex cell) { return land.cells[cell].centre * pixels_to_the_mile; };
    for (const Road& road : land.roads) {
        picture.stroke(canvas::Path().line(at(road.from), at(road.to)), {canvas::rgb(0x7a5a34), 4 * unit});
    }
    const std::array<Point, 5> sides{{{0, -14}, {0, 32}, {62, -8}, {-62, -8}, {50, 30}}};
    const canvas::Font font{22 * unit};
    std::vector<Rect> names;
    for (const Town& town : land.towns) {
        const canvas::TextSize size = canvas::measure(town.name, font);
        const Point start = at(town.cell) + sides[names.size() % sides.size()] * unit - Point{size.width / 2, 0};
        picture.fill(canvas::Path().circle(at(town.cell), 6 * unit), canvas::rgb(0x202020));
        picture.text(town.name, start, {font, canvas::rgb(0x202020)});
        names.push_back(scaled_box(size.ink.moved(start), 1 / pixels_to_the_mile));
    }
    land.underlay = {.picture = std::make_shared<canvas::Canvas>(std::move(picture)),
                     .pixel = Point{1, 1} * (1 / pixels_to_the_mile)};
    return names;
}

TEST(OwnPictureNames, AreLeftClearByFlagsDepotsAndCounters) {
    for (const double pixels_to_the_mile : {14.0, 25.0, 50.0}) {
        Land land = samples::elbe();
        const std::vector<Rect> names = draw_own_picture(land, pixels_to_the_mile);
        Scene scene;
        for (const Town& town : land.towns) {
            scene.headquarters.push_back({town.cell, samples::blue, "Davout"});
            scene.depots.push_back({town.cell, samples::blue, "7"});
            scene.counters.push_back({town.cell, samples::blue, "4", "xxx", Arm::infantry, "16,900", 1});
        }
        const Ground ground = lay_out_ground(land, whole_sheet(land));
        const Troops troops = lay_out_troops(scene, ground);
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Rect name = scaled_box(names[i], ground.sheet.scale).moved(ground.sheet.project(Point{})).grown(-3);
            const auto covers = [&](const auto& placed) { return placed.box.overlaps(name); };
            SCOPED_TRACE(fmt::format("{} at {}", land.towns[i].name, pixels_to_the_mile));
            EXPECT_TRUE(std::ranges::none_of(troops.headquarters, covers));
            EXPECT_TRUE(std::ranges::none_of(troops.depots, covers));
            EXPECT_TRUE(std::ranges::none_of(troops.counters, covers));
        }
        EXPECT_EQ(troops.headquarters.size() + troops.depots.size() + troops.counters.size(), 3 * names.size());
    }
}

} // namespace
} // namespace vedette::map
