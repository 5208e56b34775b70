#include "pipeline/knowledge/aliases.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/map/designation.hpp"
#include "pipeline/reports/map/land_of.hpp"
#include "pipeline/reports/map/scene_of.hpp"
#include "pipeline/support/lists.hpp"
#include "renderers/map/layout/troops.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

/// Six allies share B2. A sierra that only infantry can climb stands in column D, with a road through D5.
kit::Sandbox allies_below_a_sierra() {
    return kit::Sandbox(R"(<campaign name="Allies" start="1809-07-20" seed="a"><rules base="1813">
<set name="stacking.most" value="50000"/><set name="fog" value="none"/>
<pace arm="infantry" points="6" costs="road 2, open 2, mountains 2"/>
<pace arm="cavalry" points="6" costs="road 2, open 2, mountains no"/></rules>
<map grid="square" columns="9" rows="6"><terrain kind="mountains" at="D1-D6"/><road path="C5 E5"/></map>
<side name="British" allies="Spanish" neutrals="Moors">
<formation name="1 Division" at="B2"><infantry strength="4000"/></formation>
<formation name="2 Division" at="B2"><infantry strength="4000"/></formation>
<formation name="Hussars" at="B2"><cavalry strength="400"/></formation></side>
<side name="Spanish"><formation name="4 Division" at="B2"><infantry strength="4000"/></formation>
<formation name="5 Division" at="B2"><infantry strength="4000"/></formation>
<formation name="6 Division" at="B2"><infantry strength="4000"/></formation></side>
<side name="Moors"><formation name="Goum" at="I6"><cavalry strength="400"/></formation></side>
<side name="French"><formation name="9 Corps" at="I1"><infantry strength="9000"/></formation></side></campaign>)");
}

View british_view(const kit::Sandbox& game) {
    return game.view(Audience::of(SideKey{"British"}));
}

Piece& piece_to_change(View& view, const std::string& name) {
    return *std::ranges::find(view.pieces, name, &Piece::name);
}

TEST(AlliesOnAMap, AreToldFromNeutralsAndEnemiesByCounterKeyAndAltText) {
    const kit::Sandbox game = allies_below_a_sierra();
    const map::Scene scene = scene_of(british_view(game));
    for (const auto& [key, standing] : {std::pair("1 Division", map::Standing::unmarked),
                                        {"4 Division", map::Standing::ally},
                                        {"Goum", map::Standing::neutral},
                                        {"9 Corps", map::Standing::unmarked}}) {
        EXPECT_EQ(std::ranges::find(scene.counters, key, &map::Counter::key)->standing, standing) << key;
    }
    EXPECT_THAT(
        map_alt_text(british_view(game)),
        testing::ContainsRegex(R"( British: .* Spanish \(allies\): .* Moors \(neutral\): .* French \(enemy\): )"));
    EXPECT_EQ(scene_of(game.view()).forces.at(0).remark, "allied with Spanish, at peace with Moors");
}

TEST(AlliesOnAMap, ShareOneStackOfSix) {
    const map::Layout layout = MapPainter().layout(allies_below_a_sierra().view());
    EXPECT_THAT(map::faults_in(layout), testing::IsEmpty());
    std::vector<double> edges;
    for (const map::Label& label : layout.labels) {
        if (label.kind == map::LabelKind::counter && label.text != "Goum" && label.text != "9") {
            edges.push_back(label.box.x);
        }
    }
    ASSERT_EQ(edges.size(), 6U);
    EXPECT_THAT(edges, testing::Each(testing::DoubleNear(edges.front(), 0.01)));
}

TEST(ANamelessSighting, IsACounterWithAQueryAndNoSizeOrArmThatWasNotSeen) {
    const kit::Sandbox game = allies_below_a_sierra();
    for (const auto& [arm, drawn] : {std::pair(Arm::cavalry, map::Arm::cavalry), {Arm::command, map::Arm::unknown}}) {
        View view = british_view(game);
        Sighting seen{{.key = {"8 Corps"}, .name = "8 Corps", .side = {"French"}}, arm, game.place("G3")};
        strip_of_its_name(seen, *view.map().geometry);
        view.sightings.push_back(seen);
        const map::Scene scene = scene_of(view);
        const map::Counter* counter = find_by(scene.counters, &map::Counter::key, seen.key.text);
        ASSERT_NE(counter, nullptr);
        EXPECT_EQ(counter->designation + counter->echelon, "?");
        EXPECT_EQ(counter->arm, drawn);
    }
}

TEST(ADetachedFormation, IsNotTakenForTheCorpsOfItsNumber) {
    for (const auto& [name, expected] : {std::pair("14 Brigade", "14 Bde"),
                                         {"14th Infantry Brigade of 4 Corps", "14 Bde"},
                                         {"2 Hussars", "2 Hussars"},
                                         {"Rearguard", "Rearguard"},
                                         {"Rearguard (4 Corps)", "Rearguard"},
                                         {"Army of the Loire", "Loire"},
                                         {"Anson's Brigade", "Anson"}}) {
        EXPECT_EQ(detached_designation_of({.name = name}), expected);
    }
    EXPECT_EQ(detached_echelon_of({.name = "14 Brigade of 4 Corps"}), "x");
}

TEST(Errands, GoTheWayThatEachFormationCanAndAreShownOnlyToThoseWhoKnowItsOrders) {
    const kit::Sandbox game = allies_below_a_sierra();
    View view = british_view(game);
    piece_to_change(view, "Hussars").order = {.verb = Verb::scout, .goal = game.place("F2")};
    piece_to_change(view, "1 Division").order = {.verb = Verb::move, .goal = game.place("F2")};
    piece_to_change(view, "2 Division").order = {.verb = Verb::move, .goal = game.place("F2")};
    piece_to_change(view, "2 Division").parent = PieceKey{"1 Division"};
    const std::vector<map::Errand> errands = scene_of(view).errands;
    ASSERT_EQ(errands.size(), 2U);
    EXPECT_EQ(errands[0].kind, map::ErrandKind::detached);
    EXPECT_THAT(errands[0].path, testing::Contains(game.place("D2").index()));
    EXPECT_EQ(errands[1].kind, map::ErrandKind::scout);
    EXPECT_THAT(errands[1].path, testing::Contains(game.place("D5").index()));
    view.audience = Audience::of(SideKey{"Spanish"});
    view.whole = false;
    EXPECT_THAT(scene_of(view).errands, testing::IsEmpty());
}

TEST(Errands, GoRoundAnEnemyInSight) {
    const kit::Sandbox game = allies_below_a_sierra();
    View view = british_view(game);
    piece_to_change(view, "Hussars").order = {.verb = Verb::scout, .goal = game.place("B6")};
    const map::CellIndex half_way = scene_of(view).errands.at(0).path.at(2);
    piece_to_change(view, "9 Corps").at = Place{static_cast<int>(half_way)};
    EXPECT_THAT(scene_of(view).errands.at(0).path, testing::Not(testing::Contains(half_way)));
}

TEST(AScreen, HasItsPicketsOnTheSideAwayFromItsFriend) {
    const kit::Sandbox game = allies_below_a_sierra();
    View view = british_view(game);
    piece_to_change(view, "Hussars").order = {.verb = Verb::screen, .target = PieceKey{"1 Division"}};
    EXPECT_THAT(scene_of(view).errands, testing::IsEmpty());
    piece_to_change(view, "Hussars").at = game.place("B4");
    const map::Land land = land_of(view.map());
    const map::Ground ground = map::lay_out_ground(land, map::whole_sheet(land));
    const map::Troops troops = map::lay_out_troops(scene_of(view), ground);
    ASSERT_EQ(troops.errands.size(), 1U);
    const map::Rect bow = map::bounds(troops.errands.front().trail.line);
    EXPECT_GT(bow.y, ground.centre(game.place("B4").index()).y);
    EXPECT_GT(bow.width, ground.sheet.pitch);
}

TEST(Errands, AreNotDrawnForAnOrderThatIsKeptForLater) {
    const kit::Sandbox game = allies_below_a_sierra();
    View view = british_view(game);
    piece_to_change(view, "Hussars").pending.later = {
        {.piece = {"Hussars"}, .order = {.verb = Verb::scout, .goal = game.place("F2")}, .for_day = 3}};
    EXPECT_THAT(scene_of(view).errands, testing::IsEmpty());
}

} // namespace
} // namespace vedette
