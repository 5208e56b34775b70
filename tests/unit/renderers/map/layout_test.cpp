#include "renderers/map/base_map.hpp"
#include "renderers/map/layout/troops.hpp"
#include "tests/unit/renderers/map/samples.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <future>

namespace vedette::map {
namespace {

using samples::square;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

std::vector<Label> labels_of(const Layout& layout, LabelKind kind) {
    std::vector<Label> labels = layout.labels;
    std::erase_if(labels, [kind](const Label& label) { return label.kind != kind; });
    return labels;
}

std::vector<std::string> texts_of(const Layout& layout, LabelKind kind) {
    std::vector<std::string> texts;
    std::ranges::transform(labels_of(layout, kind), std::back_inserter(texts), &Label::text);
    return texts;
}

TEST(Faults, NameWhatOverlapsAndWhatLeavesTheSheet) {
    const Layout layout{{0, 0, 100, 100},
                        {{LabelKind::name, "Halle", {0, 0, 50, 20}},
                         {LabelKind::counter, "4", {40, 10, 20, 20}},
                         {LabelKind::name, "Torgau", {60, 10, 50, 20}}}};
    EXPECT_THAT(faults_in(layout), ElementsAre(R"("Halle" overlaps "4")", R"("Torgau" leaves the sheet)"));
}

TEST(Layout, AThrongIsAllDrawnWithNoOverlapOnAnyKindOfMap) {
    for (const Land& land : {samples::elbe(), samples::downland(), samples::townland(60)}) {
        const BaseMap base(land);
        for (int seed = 0; seed < 12; ++seed) {
            const Layout layout = base.lay_out(samples::throng(land, 45, seed));
            EXPECT_THAT(faults_in(layout), IsEmpty()) << "seed " << seed;
            EXPECT_EQ(labels_of(layout, LabelKind::counter).size(), 45U);
            EXPECT_EQ(labels_of(layout, LabelKind::marker).size(), 10U);
        }
    }
}

TEST(Layout, NamesKeepTheirPlacesWhateverTheTroopsDo) {
    const BaseMap base(samples::elbe());
    const std::vector<Label> names = labels_of(base.lay_out({}), LabelKind::name);
    EXPECT_EQ(names.size(), 14U);
    EXPECT_EQ(labels_of(base.lay_out(samples::throng(samples::elbe(), 45, 1)), LabelKind::name), names);
}

TEST(Layout, TownNamesKeepOffRoadsAndRivers) {
    const Ground ground = lay_out_ground(samples::elbe(), whole_sheet(samples::elbe()));
    std::vector<Line> lines;
    std::ranges::transform(ground.roads, std::back_inserter(lines), &RoadCourse::line);
    std::ranges::transform(ground.rivers, std::back_inserter(lines), &RiverCourse::line);
    for (const Name& name : ground.names) {
        for (const Line& line : lines) {
            const auto under_name = [&](Point point) { return name.box.contains(point); };
            EXPECT_TRUE(name.water || std::ranges::none_of(resampled(line, 2), under_name)) << name.text;
        }
    }
}

TEST(Layout, ACounterInATownStandsInItsCell) {
    const Land land = samples::elbe();
    const Ground ground = lay_out_ground(land, whole_sheet(land));
    for (const Town& town : land.towns) {
        const Scene scene{.counters = {{town.cell, samples::blue, "13", "xxx", Arm::infantry, "18,000", 1}}};
        const Rect cell = bounds(ground.sheet.project(land.cells[town.cell].outline));
        EXPECT_TRUE(cell.contains(lay_out_troops(scene, ground).counters.at(0).at)) << town.name;
    }
}

TEST(Layout, ACrowdedMapDropsVillagesBeforeCities) {
    Land land = samples::squares(100, 100);
    for (CellIndex row = 40; row < 50; ++row) {
        for (CellIndex column = 40; column < 50; ++column) {
            land.towns.push_back({"Kleinwanzleben", row * 100 + column, TownSize::village});
        }
    }
    land.towns.push_back({"Leipzig", 5045, TownSize::city});
    const Layout layout = BaseMap(land).lay_out({});
    EXPECT_THAT(faults_in(layout), IsEmpty());
    EXPECT_THAT(texts_of(layout, LabelKind::name),
                testing::AllOf(Contains("LEIPZIG"), testing::SizeIs(testing::Lt(100))));
}

TEST(Layout, EveryShapeOfGridMakesAPictureOfSaneSize) {
    for (const auto& [columns, rows] : {std::pair(1, 1), {2, 40}, {300, 3}, {100, 100}}) {
        const Scene scene{.counters = {{0, samples::red, "I", "xxx", Arm::cavalry, "about 15,000"}}};
        const Layout layout = BaseMap(samples::squares(columns, rows)).lay_out(scene);
        EXPECT_THAT(faults_in(layout), IsEmpty());
        EXPECT_EQ(labels_of(layout, LabelKind::counter).size(), 1U);
        EXPECT_GE(layout.sheet.width, 1200);
        EXPECT_LE(std::max(layout.sheet.width, layout.sheet.height), 4000);
    }
}

TEST(Layout, VeryLongTextIsCutShort) {
    const std::string screed(400, 'W');
    Land land = samples::elbe();
    land.towns[0].name = screed;
    const Scene scene{.title = screed,
                      .forces = {{screed, samples::blue}},
                      .counters = {{square("A1"), samples::blue, screed, "", Arm::infantry, screed}},
                      .headquarters = {{square("L9"), samples::blue, screed}}};
    const Layout layout = BaseMap(land).lay_out(scene);
    EXPECT_THAT(faults_in(layout), IsEmpty());
    EXPECT_THAT(texts_of(layout, LabelKind::name), Contains(testing::EndsWith("W…")));
    EXPECT_EQ(labels_of(layout, LabelKind::counter).size(), 1U);
}

TEST(Legend, ShowsOnlyWhatIsOnTheSheet) {
    Scene scene{.forces = {{"French", samples::blue}, {"Allied", samples::red}}};
    scene.counters = {{0, samples::blue, "4", "xxx", Arm::infantry}};
    EXPECT_THAT(texts_of(BaseMap(samples::squares(4, 4)).lay_out(scene), LabelKind::legend),
                ElementsAre("French", "scale"));
}

TEST(CloseUp, LeavesOutWhatIsFarAway) {
    const Layout layout = BaseMap(samples::elbe(), {square("H2")}).lay_out(samples::day_on_the_elbe());
    EXPECT_THAT(faults_in(layout), IsEmpty());
    EXPECT_THAT(texts_of(layout, LabelKind::counter), testing::UnorderedElementsAre("4", "1"));
    EXPECT_THAT(texts_of(layout, LabelKind::name), testing::AllOf(Contains("Colbitz"), Not(Contains("Dessau"))));
    EXPECT_THAT(texts_of(layout, LabelKind::legend), Not(Contains("Marsh")));
}

TEST(Painting, ACounterIsPaintedWhereItWasLaidOut) {
    const BaseMap base(samples::squares(4, 4));
    const Scene scene{.counters = {{5, samples::red, "4", "", Arm::infantry}}};
    const Rect box = labels_of(base.lay_out(scene), LabelKind::counter).at(0).box;
    EXPECT_EQ(base.paint(scene).pixel(static_cast<int>(box.centre().x), static_cast<int>(box.y) + 8),
              samples::red.colour);
}

TEST(Painting, AReusedBaseGivesTheBytesOfAFreshOneOnAnyThread) {
    const BaseMap shared(samples::elbe());
    auto other =
        std::async(std::launch::async, [&] { return shared.paint(samples::throng(samples::elbe(), 20, 1)).png(); });
    const std::string during = shared.paint(samples::day_on_the_elbe()).png();
    EXPECT_FALSE(other.get() == during);
    EXPECT_TRUE(shared.paint(samples::day_on_the_elbe()).png() == during);
    EXPECT_TRUE(BaseMap(samples::elbe()).paint(samples::day_on_the_elbe()).png() == during);
}

} // namespace
} // namespace vedette::map
