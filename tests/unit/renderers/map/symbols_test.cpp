#include "renderers/map/base_map.hpp"
#include "renderers/map/layout/troops.hpp"
#include "tests/unit/renderers/map/samples.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

namespace vedette::map {
namespace {

Troops troops_on(const Land& land, const Scene& scene) {
    return lay_out_troops(scene, lay_out_ground(land, whole_sheet(land)));
}

TEST(Arrows, ThoseThatShareARoadShareOneArrow) {
    const March along{{0, 1, 2, 3, 4}, samples::blue};
    const March feeder{{7, 1, 2, 3, 4}, samples::blue};
    const March fork{{0, 1, 2, 8, 14}, samples::blue};
    const Troops troops = troops_on(samples::squares(6, 4), {.marches = {along, along, feeder, fork}});
    ASSERT_EQ(troops.marches.size(), 3U);
    const Line& trunk = troops.marches[0].line;
    EXPECT_TRUE(troops.marches[1].headless);
    EXPECT_LT(distance_to_line(troops.marches[1].line.back(), trunk), 1);
    EXPECT_FALSE(troops.marches[2].headless);
    EXPECT_LT(distance_to_line(troops.marches[2].line.front(), trunk), 1);
    EXPECT_LT(length_of(troops.marches[2].line), 0.7 * length_of(trunk));
}

TEST(Arrows, GoRoundANameAndStillArrive) {
    Land land = samples::squares(5, 5);
    land.towns = {{"Halle", 12}};
    const Ground ground = lay_out_ground(land, whole_sheet(land));
    const Troops troops = lay_out_troops({.marches = {{{2, 7, 12, 17, 22}, samples::blue}}}, ground);
    const Line& line = troops.marches.at(0).line;
    EXPECT_TRUE(ground.holds(2, line.front()));
    EXPECT_TRUE(ground.holds(22, line.back()));
    const Rect name = ground.names.at(0).box;
    ASSERT_TRUE(name.contains(Point{ground.centre(12).x, name.centre().y}));
    EXPECT_TRUE(std::ranges::none_of(line, [&](Point point) { return name.grown(5).contains(point); }));
}

TEST(BattleMarkers, OneStandsForAllOnOneSpot) {
    const Troops troops = troops_on(samples::squares(4, 4), {.battles = {{5, 6}, {6, 5}, {9, 10}}});
    EXPECT_THAT(troops.battles,
                testing::ElementsAre(testing::Field(&PlacedBattle::count, 2), testing::Field(&PlacedBattle::count, 1)));
}

TEST(Counters, HaveRoomForAWholeName) {
    for (const char* name : {"Estremadura", "La Mancha", "Latour-Maubourg", "Württemberg"}) {
        for (const CounterForm form : {CounterForm::full, CounterForm::strip}) {
            const CounterFigure figure = counter_figure({.designation = name}, form);
            EXPECT_EQ(figure.designation.text, name);
            EXPECT_GE(figure.designation.font.size, 16);
            EXPECT_LT(canvas::measure(name, figure.designation.font).width, figure.plate.width);
        }
    }
}

} // namespace
} // namespace vedette::map
