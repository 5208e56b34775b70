#include "pipeline/reports/day/returns.hpp"
#include "pipeline/reports/dispatch/decisions.hpp"
#include "pipeline/reports/dispatch/order_account.hpp"
#include "pipeline/reports/words/bulletin.hpp"
#include "pipeline/reports/words/conditions_told.hpp"
#include "pipeline/reports/words/corps_line.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/reports/words/objective.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "renderers/chart/line_chart.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::ElementsAre;

kit::Sandbox three_powers(const std::string& rules) {
    return kit::Sandbox(R"(<campaign name="Powers" start="1757-05-01" seed="powers"><rules>)" + rules + R"(</rules>
      <map columns="14" rows="9"><town name="Aussig" at="C2" holder="Austrian"/><town name="Prague" at="K2"/></map>
      <side name="Prussian" allies="none"><formation name="1 Corps" at="A1"><infantry strength="4000" present="3000"/></formation></side>
      <side name="Austrian"><formation name="2 Corps" at="N1"><infantry strength="4000"/></formation></side>
      <side name="Saxon"><formation name="3 Corps" at="G9"><infantry strength="4000"/></formation></side>
      <victory last-day="9"><hold place="Aussig"/></victory></campaign>)");
}

Audience prussians() {
    return Audience::of(SideKey{"Prussian"});
}

TEST(HouseWords, PlacesAreNamedInBlocksAndThenCounted) {
    const kit::Sandbox game = three_powers("");
    const auto named = [&](const char* first, const char* last, std::size_t most) {
        return places_in_words(game.map(), game.map().geometry->block(game.place(first), game.place(last)), most);
    };
    EXPECT_EQ(named("A4", "A4", 6), "A4");
    EXPECT_EQ(named("A4", "N9", 6), "A4-N9");
    EXPECT_EQ(named("C1", "C4", 6), "Aussig, C1 and C3-C4");
    EXPECT_EQ(named("A2", "N2", 2), "Aussig, Prague and twelve other places");
}

TEST(HouseWords, OrdersWaitAndAreThenDoneOrRefused) {
    kit::Sandbox game = three_powers(R"(<number name="gold" for="side" start="25"/>
      <order name="bribe" by="side" takes="place" if="gold >= 10" otherwise="Only {gold} is left."><add number="gold" amount="-10"/></order>)");
    const SideOrder bribe{.side = {"Prussian"}, .order = {.name = "bribe", .place = game.place("Prague")}};
    game.order(DayOrders{.side_orders = {bribe, bribe, bribe}});
    game.move();
    EXPECT_THAT(house_orders_of(game.view(prussians())),
                testing::Contains(R"(The Prussians will try tonight to carry out the order "bribe" at Prague.)"));
    game.day();
    EXPECT_THAT(house_orders_of(game.view(prussians())),
                ElementsAre(R"(The Prussians carried out the order "bribe" at Prague.)",
                            R"(The Prussians carried out the order "bribe" at Prague, for the 2nd time.)",
                            R"(The Prussians could not carry out the order "bribe" at Prague. Only 5 is left.)"));
    EXPECT_THAT(house_orders_of(game.view(Audience::of(SideKey{"Austrian"}))), testing::IsEmpty());
}

TEST(HouseWords, AnOrderThatWasRefusedIsNotSaidToBeDone) {
    kit::Sandbox game = three_powers(
        R"x(<order name="plunder" takes="place" if="at('Prague')" otherwise="It is bare."><halt/></order>)x");
    game.order("1 Corps plunder B1\n2 Corps plunder A9");
    game.day();
    const View view = game.view(prussians());
    EXPECT_EQ(order_account(view, game.piece("1 Corps")).order, "was ordered to plunder at B1.");
    EXPECT_THAT(house_orders_of(view),
                ElementsAre(R"(1 Corps could not carry out the order "plunder" at B1. It is bare.)"));
    EXPECT_THAT(decisions_of(game.view(Audience::of(SideKey{"Austrian"}))),
                ElementsAre("2 Corps has orders to plunder at A9. Is it to go on?"));
}

TEST(HouseWords, ASecretResultsTableIsNotNamedAmongTheConditions) {
    const kit::Sandbox game =
        three_powers(R"(<set name="combat" value="results-table"/><set name="combat.table" value="Field"/>
      <set name="combat.table" value="Ambush" if="day = 1"/>
      <table name="Field" throw="d6"><row on="1-6"><win who="attacker"/></row></table>
      <table name="Ambush" throw="d6" secret="yes"><row on="1-6"><win who="defender"/></row></table>)");
    EXPECT_THAT(conditions_of(game.view()), ElementsAre(testing::HasSubstr(R"(the table "Ambush")")));
    EXPECT_THAT(conditions_of(game.view(prussians())), testing::Each(testing::Not(testing::HasSubstr("Ambush"))));
}

TEST(HouseWords, WhatBefellAFormationIsInItsLineAndTheReturns) {
    kit::Sandbox game = three_powers(R"x(<set name="fog" value="none"/>
      <rule name="Fever" when="night" for="formation" if="is('Prussian')" secret="yes"><lose men="300"/><halt/></rule>
      <rule name="Drafts" when="night" for="formation" if="is('Prussian')"><recover men="100"/><add number="supplies" amount="2"/></rule>)x");
    game.day();
    const View own = game.view(prussians());
    EXPECT_THAT(corps_line(own, game.piece("1 Corps")).account,
                testing::HasSubstr(
                    R"(It lost 300 men. It forfeited its next march. It got back 100 men, by the rule "Drafts". )"
                    R"(It gained food for two days, by the rule "Drafts".)"));
    EXPECT_THAT(loss_returns(own),
                ElementsAre(testing::StartsWith("The Prussians lost 300 men by house rules, and got back ")));
    const std::string from_outside =
        corps_line(game.view(Audience::of(SideKey{"Saxon"})), game.piece("1 Corps")).account;
    EXPECT_THAT(from_outside,
                testing::AllOf(testing::HasSubstr("It lost 200 men."), testing::Not(testing::HasSubstr("Drafts"))));
}

TEST(HouseWords, ASideThatIsOutIsNewsOnceAndThenAFact) {
    kit::Sandbox game =
        three_powers(R"x(<rule name="Collapse" when="night" for="side" if="is('Saxon')"><defeat/></rule>)x");
    game.day();
    EXPECT_THAT(day_summary(news_of(game.view(prussians()))),
                ElementsAre(R"(The Saxons were put out of the campaign, by the rule "Collapse".)"));
    game.day();
    EXPECT_THAT(standing_of(game.view(prussians())), testing::HasSubstr("The Saxons are out of the campaign."));
}

TEST(HouseWords, AnObjectiveThatARuleGivesHasNoTaker) {
    kit::Sandbox game = three_powers(
        R"x(<rule name="Revolt" when="night" for="side" if="is('Prussian')"><take place="Aussig"/></rule>)x");
    game.day();
    EXPECT_THAT(bulletin_of(game.view()), testing::HasSubstr("  The Prussian side takes Aussig"));
    EXPECT_THAT(day_summary(news_of(game.view(prussians()))),
                ElementsAre("Aussig passed into the hands of the Prussians."));
}

TEST(HouseWords, OnlyTheConditionThatWinsAndIsEvidentIsForetold) {
    const kit::Sandbox game = three_powers(R"(<number name="mud" for="campaign" start="2" known-to="all"/>
      <number name="omen" for="campaign" start="1" known-to="umpire"/>
      <set name="couriers.pace" value="5 4 3" if="mud >= 1"/><set name="couriers.pace" value="3 2 1" if="mud >= 2"/>
      <set name="fords.open" value="no" if="omen = 1"/>)");
    EXPECT_THAT(
        conditions_of(game.view(prussians())),
        ElementsAre("On 1 May, as things stand, the squares that a courier rides in a day will be 3 by road, 2 across "
                    "country and 1 in difficult ground (since mud >= 2)."));
    EXPECT_THAT(conditions_of(game.view()), testing::SizeIs(2));
}

TEST(HouseWords, ARulesChangesMayComeToMoreThanAnyNumber) {
    View view = three_powers(R"(<number name="gold" for="campaign"/>)").view();
    for (const auto& [rule, change] : {std::pair("Loan", 1), {"Debt", -1}, {"Loan", 1}, {"Debt", -1}}) {
        view.events.push_back({NumberChanged{.number = "gold", .change = change * 2'000'000'000, .rule = rule}});
    }
    EXPECT_EQ(numbers_in_words(view, number_returns(view).at(0)),
              R"(gold 0 (up 4,000,000,000, by the rule "Loan"; down 4,000,000,000, by the rule "Debt"))");
}

TEST(HouseCharts, GoBelowZero) {
    const auto figures = [](long number) { return std::to_string(number); };
    EXPECT_THAT(chart::draw({"Gold", {{"a", "#000000", {{0, 50}, {1, -50}}}}, figures, figures}),
                testing::AllOf(testing::HasSubstr(">-60<"), testing::HasSubstr("M72.0 65.7L606.0 242.3")));
}

} // namespace
} // namespace vedette
