#include "pipeline/reports/day/returns.hpp"
#include "pipeline/reports/dispatch/decisions.hpp"
#include "pipeline/reports/dispatch/order_account.hpp"
#include "pipeline/reports/words/bulletin.hpp"
#include "pipeline/reports/words/conditions_told.hpp"
#include "pipeline/reports/words/corps_line.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/reports/words/objective.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "pipeline/reports/words/workings.hpp"
#include "pipeline/rules/movement/slowing.hpp"
#include "pipeline/standin/situation.hpp"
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
                    "country and 1 in difficult ground (since the mud is at least 2)."));
    EXPECT_THAT(conditions_of(game.view()), testing::SizeIs(2));
}

constexpr std::string_view mud_that_slows = R"(<number name="sky" for="campaign" words="dry, rain" known-to="all"/>
  <table name="Sky" throw="d6"><row on="1-6"><make number="sky" value="'rain'"/></row></table>
  <set name="movement.share" value="50" if="sky = 'rain'"/>)";

TEST(HouseWords, WhatADawnRuleMayChangeIsToldOfTodayAndNotForetold) {
    kit::Sandbox game =
        three_powers(R"(<set name="movement.share" value="90" if="day > 0"/>)" + std::string(mud_that_slows) +
                     R"(<rule name="Weather" when="dawn" for="campaign"><throw table="Sky"/></rule>)");
    EXPECT_THAT(conditions_of(game.view()), testing::IsEmpty());
    game.day();
    for (const View& view : {game.view(), game.view(prussians())}) {
        EXPECT_THAT(
            conditions_of(view),
            ElementsAre("On 1 May, this rule was in force: if the sky is rain, the percentage of its usual march "
                        "that a formation can make will be 50. It is judged afresh at dawn."));
        EXPECT_EQ(view.settings.get(setting::march_share), 100);
    }
}

TEST(HouseWords, AConditionOnWhatADawnRuleDoesToTroopsIsNotForetold) {
    const auto foretold = [](const std::string& when) {
        return conditions_of(three_powers(R"(<set name="movement.share" value="50" if="strength > 10"/>
          <rule name="Fever" for="formation" when=")" +
                                          when + R"("><lose share="5"/></rule>)")
                                 .view(prussians()));
    };
    EXPECT_THAT(foretold("night"), ElementsAre(testing::HasSubstr("(since its strength is more than 10)")));
    EXPECT_THAT(foretold("dawn"), testing::IsEmpty());
}

TEST(HouseWords, ASecretDawnRuleChangesNoPlayersConditions) {
    const auto after_rain = [](const std::string& rule) {
        kit::Sandbox game = three_powers(std::string(mud_that_slows) + rule);
        game.rule("set sky to rain");
        game.day();
        return std::pair(conditions_of(game.view(prussians())), conditions_of(game.view()));
    };
    const auto [players, umpires] =
        after_rain(R"(<rule name="Fate" when="dawn" for="campaign" secret="yes"><throw table="Sky"/></rule>)");
    EXPECT_THAT(players, ElementsAre(testing::StartsWith("On 2 May, as things stand")));
    EXPECT_EQ(players, after_rain("").first);
    EXPECT_THAT(umpires, ElementsAre(testing::StartsWith("On 1 May, this rule was in force")));
}

TEST(HouseWords, WorkingsHaveWordsAndAnswers) {
    kit::Sandbox game = three_powers(R"x(<number name="sky" for="campaign" words="dry, rain"/>
      <rule name="Weather" when="night" for="formation" if="is('Saxon')"><make number="sky" value="'dry'"/>
        <make number="sky" value="if(d6 > 0, 'rain', 'dry')" if="not(fought)"/></rule>)x");
    game.give_dice("Weather", {4});
    game.day();
    std::vector<std::string> told;
    const View view = game.view();
    std::ranges::transform(events_of<RuleWorked>(view.events).at(0)->steps, std::back_inserter(told), step_in_words);
    EXPECT_THAT(told, ElementsAre("The condition: is('Saxon') is met.",
                                  "The condition for a change: not(fought), with fought no, is met.",
                                  "The new sky: if(d6 > 0, 'rain', 'dry'), with a die of 4, gives rain."));
}

TEST(HouseWords, ASecretNameOrTextIsSparedOnlyOnTheUmpiresPages) {
    const kit::Sandbox game = three_powers(R"(<set name="words.turn" value="week"/>
      <rule name="a wet day" when="night" for="side"><tell to="umpire">a long day</tell><tell>Rain.</tell></rule>
      <rule name="a dark day" when="night" for="side" secret="yes"><tell>a sad day</tell></rule>
      <number name="a bad day" for="side" known-to="umpire"/>)");
    const std::string text = "It was a wet day, a long day, a dark day, a sad day, a bad day.";
    EXPECT_EQ(parlance_of(game.view())(text), text);
    EXPECT_EQ(parlance_of(game.view(prussians()))(text),
              "It was a wet day, a long week, a dark week, a sad week, a bad week.");
}

TEST(AStandIn, ReckonsWithAShortenedMarch) {
    const auto days_march = [](const std::string& share) {
        const kit::Sandbox game = three_powers(R"(<set name="movement.corps" value="2 2 2"/>
          <set name="movement.share" formation="1 Corps" value=")" +
                                               share + R"("/>)");
        const View view = game.view(prussians());
        const Network network(view.theatre->map);
        return standin::Situation(view, network, {}, {}).days_march(game.piece("1 Corps"));
    };
    EXPECT_EQ(days_march("50") * 2, days_march("100"));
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
