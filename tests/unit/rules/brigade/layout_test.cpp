#include "pipeline/model/grid.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/unit/rules/brigade/armies.hpp"

#include <gmock/gmock.h>

namespace vedette::brigade {
namespace {

using testing::ElementsAre;

std::vector<Terrain> grounds_of(const std::vector<Feature>& features) {
    std::vector<Terrain> grounds;
    std::ranges::transform(features, std::back_inserter(grounds), &Feature::ground);
    return grounds;
}

Scenario laid(const Trial& trial) {
    return set_out(trial.battle, trial.map, {});
}

Combatant& named(Trial& trial, const std::string& name) {
    return *find_by(trial.battle.combatants, &Combatant::name, name);
}

TEST(BrigadeLayout, ThreeObjectivesAcrossTheMiddle) {
    const Table table = laid(armies::trial_of()).table;
    EXPECT_EQ(table.size, 72 * inch);
    EXPECT_THAT(grounds_of(table.objectives), ElementsAre(Terrain::hills, Terrain::farms, Terrain::woods));
    EXPECT_EQ(table.objectives[1].at, (Spot{36 * inch, 36 * inch}));
}

TEST(BrigadeLayout, FewerIfTheSmallerSideHasFewerCorps) {
    EXPECT_EQ(laid(armies::trial_of({}, {.corps = 2})).table.objectives.size(), 2U);
    EXPECT_EQ(laid(armies::trial_of({.corps = 1}, {})).table.objectives.size(), 1U);
}

TEST(BrigadeLayout, AWalledTownMustBeStormed) {
    Trial trial = armies::trial_of({.corps = 1}, {.corps = 1});
    trial.map.towns.push_back({"Magdeburg", named(trial, "1 Prussian Corps").at, TownSize::city, true});
    EXPECT_THAT(grounds_of(laid(trial).table.objectives), ElementsAre(Terrain::walled_town));
}

TEST(BrigadeLayout, ARoadOverARiverIsABridgeAndOtherwiseThereIsAFord) {
    Trial trial = armies::trial_of({.corps = 1}, {}, true);
    const Table table = laid(trial).table;
    ASSERT_THAT(grounds_of(table.crossings), ElementsAre(Terrain::bridge));
    EXPECT_EQ(water_between(table, {200, 360}, {280, 360}), Water::bridged);
    EXPECT_EQ(water_between(table, {200, 100}, {280, 100}), Water::impassable);
    EXPECT_EQ(way_to(table, {200, 100}, {280, 100}), (Spot{240, 360}));
    trial.map.roads.clear();
    EXPECT_THAT(grounds_of(laid(trial).table.crossings), ElementsAre(Terrain::ford));
}

TEST(BrigadeLayout, GunsSeeOnlyTheEdgeOfAHillAndNothingBehindIt) {
    const Table table{.size = 720, .features = {{Terrain::hills, {}, {300, 300}, 60}}};
    EXPECT_TRUE(in_sight(table, {180, 300}, {250, 300}));
    EXPECT_FALSE(in_sight(table, {180, 300}, {290, 300}));
    EXPECT_FALSE(in_sight(table, {230, 300}, {350, 300}));
    EXPECT_FALSE(in_sight(table, {300, 300}, {180, 300}));
    EXPECT_FALSE(in_sight(table, {230, 300}, {370, 300}));
}

TEST(BrigadeLayout, TheOrderOfMarch) {
    Combatant corps = armies::corps_of("French", 3);
    const auto names = [&] {
        std::vector<std::string> column;
        std::ranges::transform(order_of_march(corps), std::back_inserter(column), &Unit::name);
        return column;
    };
    EXPECT_THAT(names(), ElementsAre("3 Cavalry Brigade", "9 Infantry Brigade", "Artillery", "10 Infantry Brigade",
                                     "11 Infantry Brigade", "12 Infantry Brigade"));
    corps.order_of_march = {corps.units[5].key, corps.units[3].key};
    EXPECT_THAT(names(), ElementsAre("Artillery", "12 Infantry Brigade", "3 Cavalry Brigade", "9 Infantry Brigade",
                                     "10 Infantry Brigade", "11 Infantry Brigade"));
}

TEST(BrigadeLayout, ALateCorpsWaitsInColumnOffItsOwnEdge) {
    Trial trial = armies::trial_of({.corps = 2, .chief = false}, {.corps = 1, .chief = false});
    trial.map = {make_squares({3, 4}), 5, std::vector(12, Terrain::open)};
    const auto place = [&](const char* reference) { return trial.map.find(reference).value(); };
    trial.battle.table = trial.map.geometry->block(place("A1"), place("C3"));
    named(trial, "1 French Corps").at = place("A2");
    named(trial, "1 Prussian Corps").at = place("C2");
    named(trial, "2 French Corps").at = place("B4");
    named(trial, "2 French Corps").arrives = 4;
    const Scenario scenario = laid(trial);
    for (const Brigade& brigade : std::span(scenario.brigades).subspan(6, 6)) {
        EXPECT_FALSE(brigade.present);
        EXPECT_EQ(brigade.at.x, 36 * inch);
        EXPECT_GT(brigade.at.y, 72 * inch);
    }
}

TEST(BrigadeLayout, TheChiefTakesAReserveUnlessToldNotTo) {
    const Trial trial = armies::trial_of();
    Settings settings;
    settings.set(reserve_setting, "0", {"Prussian"});
    const Scenario scenario = set_out(trial.battle, trial.map, settings);
    std::array<int, 2> reserves{};
    for (const Brigade& brigade : scenario.brigades) {
        reserves.at(brigade.camp) += scenario.generals[brigade.general].chief ? 1 : 0;
    }
    EXPECT_THAT(reserves, ElementsAre(2, 0));
}

} // namespace
} // namespace vedette::brigade
