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

TEST(Counters, InATownAreTiedToItThoughAGhostIsOnTop) {
    Land land = samples::squares(5, 5);
    land.towns = {{"Halle", 12}};
    const Counter ghost{.cell = 12, .designation = "1", .last_seen = "seen 3 May"};
    EXPECT_THAT(troops_on(land, {.counters = {ghost}}).ties, testing::IsEmpty());
    EXPECT_THAT(troops_on(land, {.counters = {ghost, {.cell = 12, .designation = "2"}}}).ties, testing::SizeIs(1));
}

std::vector<std::string> legend_in(const Layout& layout) {
    std::vector<std::string> texts;
    for (const Label& label : layout.labels) {
        if (label.kind == LabelKind::legend) {
            texts.push_back(label.text);
        }
    }
    return texts;
}

TEST(Legend, ExplainsAHexsLineAndAFlagsBrokenEdge) {
    const Scene scene{.counters = {{0, samples::blue, "4", "xxx", Arm::infantry}},
                      .headquarters = {{.cell = 5, .commander = "Ney", .may_have_moved = true}}};
    EXPECT_THAT(legend_in(BaseMap(samples::hexes(4, 4)).lay_out(scene)),
                testing::ElementsAre("Headquarters", "Here today, may have moved", "Hex with troops", "scale"));
}

TEST(Legend, OfAFullSheetCountsWhatIsLeftOut) {
    for (const Land& land : {samples::squares(1, 1), samples::hexes(2, 2)}) {
        const Scene scene{.counters = std::vector<Counter>(300, {0, samples::blue, "", "x", Arm::infantry, "16,900"}),
                          .headquarters = std::vector<Headquarters>(5, {0, samples::blue, "Ney 🐎"}),
                          .depots = {{0, samples::blue}},
                          .marches = {{{0, 0}}, {{0, land.cells.size() - 1}}},
                          .battles = {{0, 0}}};
        const BaseMap base(land);
        const Layout layout = base.lay_out(scene);
        const auto drawn = std::ranges::count_if(layout.labels, [](const Label& label) {
            return label.kind == LabelKind::counter || label.kind == LabelKind::marker;
        });
        EXPECT_GT(drawn, 0);
        EXPECT_EQ(legend_in(layout).front(), fmt::format("{} more, for which there is no room", 307 - drawn));
        EXPECT_THAT(faults_in(layout), testing::IsEmpty());
        EXPECT_EQ(base.paint(scene).height(), layout.sheet.height);
    }
}

TEST(Legend, OfACloseUpDoesNotCountWhatIsOffTheSheet) {
    const Scene scene{.counters = {{0, samples::blue, "4", "", Arm::infantry}, {899, samples::blue, "5"}},
                      .headquarters = {{899}},
                      .battles = {{898, 899}}};
    EXPECT_THAT(legend_in(BaseMap(samples::squares(30, 30), std::vector<CellIndex>{0}).lay_out(scene)),
                testing::ElementsAre("scale"));
}

} // namespace
} // namespace vedette::map
