#include "pipeline/reports/map/designation.hpp"
#include "pipeline/reports/map/fronts.hpp"
#include "pipeline/reports/map/scene_of.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace vedette {
namespace {

TEST(Designation, IsNeverAPieceOfAWord) {
    for (const auto& [name, expected] : {std::pair("Army of La Mancha", "La Mancha"),
                                         {"Army of Estremadura", "Estremadura"},
                                         {"Army of the North", "North"},
                                         {"Anson's Screen", "Anson"},
                                         {"Latour-Maubourg’s Dragoons", "Latour-Maubourg"},
                                         {"Von Arentschildt's Brigade", "Von Arentschildt"},
                                         {"Light Cavalry Brigade", "Light Cavalry"},
                                         {"Portuguese Cavalry Brigade", "Portuguese"},
                                         {"Spanish Army", "Spanish Army"}}) {
        EXPECT_EQ(designation_of({.name = name, .side = {"Spanish"}}, {}), expected);
    }
    EXPECT_EQ(designation_of({.name = "Garrison of Torgau", .kind = PieceKind::garrison}, {}), "Garrison");
}

TEST(Designation, SaysAsMuchMoreAsTellsTwoApart) {
    const auto first_of = [](const std::string& one, const std::string& other) {
        const Identity first{{"a"}, one};
        const Identity second{{"b"}, other};
        return designation_of(first, {&first, &second});
    };
    EXPECT_EQ(first_of("1 Prussian Corps", "1 Polish Corps"), "1 Prussian");
    EXPECT_EQ(first_of("1 Prussian Corps", "2 Polish Corps"), "1");
    EXPECT_EQ(first_of("Hill's Horse", "Hill's Foot"), "Hill's Horse");
    EXPECT_EQ(first_of("Portuguese Cavalry", "Portuguese Infantry"), "Portuguese Cavalry");
    EXPECT_EQ(first_of("1st Division", "1st Brigade"), "1st Division");
}

/// The two fight at Linton, and lose sight of each other. Red then marches on, unseen.
kit::Sandbox after_a_fight_at_linton() {
    kit::Sandbox game(R"(<campaign name="Fresh" start="1912-09-16" seed="g"><rules base="manoeuvres-1912">
<set name="day.turns" value="4"/><set name="fog" value="side"/><set name="contact.range" value="1"/>
<set name="army.exhaustion" value="0"/><set name="public.shows" value="shared"/></rules>
<map grid="hex" columns="14" rows="9" miles="2"><town name="Linton" at="F4"/></map>
<side name="Blue" colour="blue"><formation name="1 Brigade" at="E4"><infantry strength="9"/></formation></side>
<side name="Red" colour="red"><formation name="9 Brigade" at="Linton"><infantry strength="18"/></formation></side></campaign>)");
    game.order("1 Brigade attack 9 Brigade");
    game.move();
    game.fight_by_computer();
    game.order("9 Brigade move to N4\n1 Brigade halt");
    game.day();
    return game;
}

TEST(ArmiesThatFoughtToday, AreInFullColourOnThePublicMapWhereTheyWereLastSeen) {
    kit::Sandbox game = after_a_fight_at_linton();
    ASSERT_NE(game.piece("9 Brigade").at, game.place("Linton"));
    const map::Scene scene = scene_of(game.view(Audience::the_public()));
    ASSERT_EQ(scene.counters.size(), 2U);
    for (const map::Counter& counter : scene.counters) {
        EXPECT_EQ(counter.last_seen, "");
        EXPECT_NE(counter.strength, "");
        EXPECT_TRUE(counter.may_have_moved);
    }
    EXPECT_EQ(find_by(scene.counters, &map::Counter::key, std::string("9 Brigade"))->cell,
              game.place("Linton").index());
    game.day();
    EXPECT_THAT(scene_of(game.view(Audience::the_public())).counters,
                testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&map::Counter::last_seen,
                                                                                testing::StartsWith("seen 16 Sep")))));
}

TEST(Fronts, ASmallMapHasACloseUpOnlyWhereItIsCrowded) {
    const auto fronts_with = [](int to_a_hex) {
        std::string sides;
        for (const auto& [side, row] : {std::pair("Blue", 4), {"Red", 6}}) {
            sides += fmt::format(R"(<side name="{}">)", side);
            for (int i = 0; i < 3 * to_a_hex; ++i) {
                sides += fmt::format(R"(<formation name="{} {}" at="{}{}"><{} strength="4"/></formation>)", side, i + 1,
                                     "EFG"[i % 3], row, i < 3 ? "infantry" : "artillery");
            }
            sides += "</side>";
        }
        const kit::Sandbox game(R"(<campaign name="Crowd" start="1912-09-16" seed="g"><rules base="manoeuvres-1912"/>
<map grid="hex" columns="14" rows="9" miles="2"><town name="Linton" at="F5"/></map>)" +
                                sides + "</campaign>");
        return fronts_of(game.view());
    };
    EXPECT_THAT(fronts_with(1), testing::IsEmpty());
    EXPECT_THAT(fronts_with(2), testing::ElementsAre(testing::Field(&Front::name, "Around Linton")));
}

TEST(Fronts, ACrowdHasItsCloseUpThoughALongerFrontHasNone) {
    std::string sides;
    for (const auto& [side, row] : {std::pair("Blue", 4), {"Red", 6}}) {
        sides += fmt::format(R"(<side name="{}">)", side);
        for (int i = 0; i < 10; ++i) {
            sides += fmt::format(R"(<formation name="{} {}" at="{}{}"><{} strength="4"/></formation>)", side, i + 1,
                                 "ABCDQRSQRS"[i], row, i < 7 ? "infantry" : "artillery");
        }
        sides += "</side>";
    }
    const kit::Sandbox game(R"(<campaign name="Crowd" start="1912-09-16" seed="g"><rules base="manoeuvres-1912"/>
<map grid="hex" columns="20" rows="9" miles="2"><town name="Ely" at="B5"/><town name="Linton" at="R5"/></map>)" +
                            sides + "</campaign>");
    EXPECT_THAT(fronts_of(game.view()), testing::ElementsAre(testing::Field(&Front::name, "Around Linton")));
}

} // namespace
} // namespace vedette
