#include "pipeline/support/lists.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::string hex_campaign(const std::string& rules, const std::string& french, const std::string& allied) {
    return fmt::format(R"(<campaign name="Case" start="1815-06-15" seed="case"><rules base="hundred-minutes">{}</rules>
<map grid="hex" columns="20" rows="20"/><side name="French">{}</side><side name="Allied">{}</side></campaign>)",
                       rules, french, allied);
}

std::string foot_at(const std::string& name, const std::string& at,
                    const std::string& more = R"(commander="Somebody")") {
    return fmt::format(R"(<formation name="{}" at="{}" {}><infantry strength="2"/></formation>)", name, at, more);
}

kit::Sandbox three_armies(const std::string& rules) {
    kit::Sandbox game(hex_campaign(
        R"(<set name="initiative.by-hand" value="yes"/><set name="initiative.wins-ties" value="yes" formation="Napoleon"/>)" +
            rules,
        R"(<army name="Nord"><headquarters commander="Napoleon" at="A1"/>)" + foot_at("Guard", "A1") + "</army>",
        R"(<army name="Dutch">)" + foot_at("Reserve", "E5") + R"(</army><army name="Rhine">)" +
            foot_at("Landwehr", "K9") + "</army>"));
    return game;
}

const std::vector<std::string>& order_dealt(const kit::Sandbox& game) {
    return events_of<TurnDealt>(game.events()).back()->order;
}

TEST(Initiative, TheFirstSideOpensAndThenTheHighestThrowLeads) {
    kit::Sandbox game = three_armies("");
    game.play({.rolls = {{1, "Dutch", {2}}, {1, "Rhine", {5}}}});
    EXPECT_THAT(order_dealt(game), ElementsAre("Nord", "Rhine", "Dutch"));
    game.night();
    game.play({.rolls = {{1, "Nord", {1}}, {1, "Dutch", {6}}, {1, "Rhine", {5}}}});
    EXPECT_THAT(order_dealt(game), ElementsAre("Dutch", "Rhine", "Nord"));
}

TEST(Initiative, NapoleonWinsHisTiesAndOthersThrowAgain) {
    kit::Sandbox game = three_armies("");
    game.play({.rolls = {{1, "Dutch", {2}}, {1, "Rhine", {5}}}});
    game.night();
    game.play({.rolls = {{1, "Nord", {4}}, {1, "Dutch", {4}}, {1, "Rhine", {4}}}});
    EXPECT_THAT(game.position().clock.to_roll, ElementsAre(TurnRoll{1, "Dutch", {4}}, TurnRoll{1, "Rhine", {4}}));
    game.play({.rolls = {{1, "Nord", {4}}, {1, "Dutch", {4, 6}}, {1, "Rhine", {4, 1}}}});
    EXPECT_THAT(order_dealt(game), ElementsAre("Nord", "Dutch", "Rhine"));
}

TEST(Initiative, ArmiesMayJustTakeTurns) {
    kit::Sandbox game = three_armies(
        R"(<set name="initiative.rolled" value="no"/><set name="initiative.opens" value="yes" side="Allied"/>)");
    game.day();
    game.day();
    EXPECT_THAT(order_dealt(game), ElementsAre("Dutch", "Rhine", "Nord"));
}

/// Everyone on the French side is ordered south, and the side throws that die. Gives those who moved.
std::vector<std::string> movers(const std::string& rules, const std::string& french, int die,
                                const std::string& orders = "") {
    kit::Sandbox game(
        hex_campaign(R"(<set name="activation" value="command-cup"/>)" + rules, french, foot_at("Enemy", "T1")));
    DayOrders all;
    for (const auto& [key, piece] : game.position().pieces) {
        if (piece.is_corps() && piece.side.text == "French") {
            all.instructions.push_back({key,
                                        {.verb = Verb::move,
                                         .goal = Place{piece.at.value().number + 9},
                                         .priority = key.text == orders ? 1 : 0}});
        }
    }
    game.play({.orders = all, .rolls = {{1, "French", {die}}}});
    std::vector<std::string> moved;
    for (const auto& [key, piece] : game.position().pieces) {
        if (piece.today.moved && piece.is_corps()) {
            moved.push_back(key.text);
        }
    }
    return moved;
}

constexpr const char* revised = R"(<set name="cup.version" value="revised"/>)";

std::string three_divisions() {
    return foot_at("Far", "A1") + foot_at("Middle", "E1") + foot_at("Near", "K1");
}

std::string corps_with(const std::string& second) {
    return R"(<group name="II Corps"><headquarters commander="Reille" at="C1"/>)" + foot_at("Foy", "C1") + second +
           "</group>";
}

TEST(CommandCup, ChitsGoByPriorityAndThenToThoseNearestTheEnemy) {
    EXPECT_THAT(movers("", three_divisions(), 2), ElementsAre("Middle", "Near"));
    EXPECT_THAT(movers("", three_divisions(), 2, "Far"), ElementsAre("Far", "Near"));
}

TEST(CommandCup, EachArmyLeaderAddsAChitExceptInTheRevisedVersion) {
    const std::string french =
        three_divisions() + R"(<headquarters commander="Napoleon" at="A9"/><headquarters commander="Ney" at="B9"/>)";
    EXPECT_THAT(movers("", french, 1), ElementsAre("Far", "Middle", "Near"));
    EXPECT_THAT(movers(revised, french, 1), ElementsAre("Near"));
}

TEST(CommandCup, OneChitMovesACorpsWhileItsDivisionsAreInRadius) {
    EXPECT_THAT(movers("", corps_with(foot_at("Piré", "E1")), 1), ElementsAre("Foy", "Piré"));
    EXPECT_THAT(movers("", corps_with(foot_at("Piré", "G1")), 1), ElementsAre("Piré"));
    EXPECT_THAT(
        movers(R"(<set name="cup.whole-corps" value="no" side="French"/>)", corps_with(foot_at("Piré", "E1")), 1),
        ElementsAre("Piré"));
    EXPECT_THAT(movers(revised, corps_with(foot_at("Piré", "E1")), 1), ElementsAre("Piré"));
}

TEST(CommandCup, AUnitOutsideItsLeadersRadiusCannotMove) {
    EXPECT_THAT(movers("", corps_with(foot_at("Stray", "G1", "")), 6), ElementsAre("Foy"));
    EXPECT_THAT(movers(R"(<set name="cup.radius" value="4"/>)", corps_with(foot_at("Stray", "G1", "")), 6),
                ElementsAre("Foy", "Stray"));
}

TEST(CommandCup, TheMiscellaneousChitMovesBatteriesAndOneFormationAtALeadersSide) {
    const std::string french =
        three_divisions() + foot_at("Other", "C1") +
        R"(<headquarters commander="Ney" at="A1"/><formation name="Battery" at="G1"><artillery strength="1"/></formation>)";
    EXPECT_THAT(movers("", french, 1), UnorderedElementsAre("Near", "Middle", "Far", "Battery"));
}

TEST(CommandCup, InTheRevisedVersionALeaderMovesWhatHeIsWith) {
    const std::string french =
        corps_with(foot_at("Piré", "E1")) + foot_at("Near", "K1") + R"(<headquarters commander="Ney" at="C1"/>)";
    const auto leading = [](const char* what) {
        return fmt::format(R"({}<set name="cup.leads" value="{}" formation="Ney"/>)", revised, what);
    };
    EXPECT_THAT(movers(leading("nothing"), french, 1), ElementsAre("Near"));
    EXPECT_THAT(movers(leading("formation"), french, 1), ElementsAre("Foy", "Near"));
    EXPECT_THAT(movers(leading("corps"), french, 1), ElementsAre("Foy", "Near", "Piré"));
}

TEST(CommandCup, InTheRevisedVersionHeavyCavalryWaitForAnArmyLeader) {
    const std::string corps = corps_with(
        R"(<formation name="Heavies" commander="Guiton" at="E1"><cavalry type="heavy" strength="2"/></formation>)");
    EXPECT_THAT(movers(revised, corps + R"(<headquarters commander="Ney" at="E1"/>)", 6), ElementsAre("Foy"));
    EXPECT_THAT(movers(revised, corps + R"(<headquarters commander="Ney" at="C1"/>)", 6),
                ElementsAre("Foy", "Heavies"));
}

TEST(Chits, TenAreDealtEachTurnInTheManoeuvres) {
    Diagnostics diagnostics;
    const Version version = read_campaign(data_folder() / "campaigns/manoeuvres-1912", diagnostics).value();
    const Network network(version.campaign->theatre->map);
    const Position start = advance({}, {.kind = EntryKind::start}, *version.campaign, network).position;
    const Events events = advance(start, {}, *version.campaign, network).events;
    const auto turns = events_of<TurnDealt>(events);
    ASSERT_EQ(turns.size(), 7U);
    EXPECT_EQ(turns.front()->order.size(), 10U);
    EXPECT_NE(turns.front()->order, turns.back()->order);
    EXPECT_TRUE(turns.back()->night);

    std::map<std::string, std::pair<int, int>> armies;
    for (const auto& [key, piece] : start.pieces) {
        ++armies[piece.army].first;
        armies[piece.army].second += piece.strength();
    }
    EXPECT_EQ(armies.at("Army of Ceruleania"), std::pair(23, 62));
    EXPECT_EQ(armies.at("Army of Cinnabar"), std::pair(22, 63));
}

} // namespace
} // namespace vedette
