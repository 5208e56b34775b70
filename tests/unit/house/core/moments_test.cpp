#include "pipeline/support/text.hpp"
#include "tests/unit/house/core/trial.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette::trial {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view attackers_win =
    R"(<set name="combat" value="results-table"/><set name="combat.table" value="B"/>
    <table name="B" throw="1"><row on="1"><win who="attacker"/><lose who="loser" share="10"/></row></table>)";

std::string telling(std::string_view when, std::string_view level, std::string_view text,
                    std::string_view condition = "1") {
    return fmt::format(R"(<rule name="{0} {1}" when="{0}" for="{1}" if="{3}"><tell to="umpire">{2}</tell></rule>)",
                       when, level, text, condition);
}

kit::Sandbox throwing_on(std::string_view table, std::vector<int> dice, std::string_view plus = "") {
    kit::Sandbox game = game_with(
        fmt::format(R"(<rule name="R" when="night" for="campaign"><throw table="T" {}/></rule>{})", plus, table));
    game.give_dice("R", std::move(dice));
    game.day();
    return game;
}

TEST(HouseRules, RunAtTheirMomentsForTheirSubjectsInOrder) {
    kit::Sandbox game =
        game_with(std::string(attackers_win) + telling("night", "place", "{name}") +
                  telling("night", "side", "{name}") + telling("battle", "formation", "{name} {won} {losses}") +
                  telling("capture", "formation", "{name} takes {place} from {old_holder.name}") +
                  telling("dawn", "formation", "{name}"));
    fight_near_aussig(game);
    EXPECT_THAT(told(game),
                ElementsAre("1 Corps", "2 Corps", "3 Corps", "1 Corps takes Aussig from Austrian", "1 Corps 1 0",
                            "3 Corps 0 400", "Aussig", "Tabor", "Prague", "Austrian", "Prussian"));
}

TEST(HouseRules, JudgeAllTheirSubjectsBeforeAnyActs) {
    kit::Sandbox game = game_with(R"(<number name="count" for="campaign"/>
        <rule name="First" when="night" for="formation" if="count = 0">
          <add number="count" amount="1"/><disband who="2 Corps"/><tell>{name} {count}</tell></rule>)" +
                                  telling("night", "formation", "{name}", "count = 2"));
    game.day();
    EXPECT_THAT(told(game), ElementsAre("1 Corps 1", "3 Corps 2", "1 Corps", "3 Corps"));
}

TEST(HouseRules, KnowEachPartInABattle) {
    kit::Sandbox game = game_with(std::string(attackers_win) + R"(<number name="mark" for="formation"/>
        <rule name="Marks" when="battle" if="attacking">
          <add number="mark" who="attacker" amount="1"/><add number="mark" who="winner" amount="10"/>
          <add number="mark" who="defender" amount="100"/><add number="mark" who="loser" amount="1000"/>
          <add number="mark" who="enemy" amount="10000"/></rule>)");
    fight_near_aussig(game);
    EXPECT_EQ(game.number("mark", "1 Corps"), 11);
    EXPECT_EQ(game.number("mark", "2 Corps"), 0);
    EXPECT_EQ(game.number("mark", "3 Corps"), 11100);
}

TEST(HouseRules, SeeYesterdayAtDawnAndTodayAfterIt) {
    const std::string doings = "{marched} {fought} {hungry} {ordered('attack')}";
    kit::Sandbox game = game_with(std::string(attackers_win) + R"(<set name="supply.hunger" value="0"/>
        <rule name="Rats" when="battle"><make number="supplies" value="0"/></rule>)" +
                                  telling("dawn", "formation", "dawn " + doings, "is('1 Corps')") +
                                  telling("battle", "formation", "battle " + doings, "is('1 Corps')") +
                                  telling("night", "formation", "night " + doings, "is('1 Corps')"));
    fight_near_aussig(game);
    EXPECT_THAT(told(game), ElementsAre("dawn 0 0 0 0", "battle 2 1 0 1", "night 2 1 1 1"));
    game.rule("1 Corps has 2 days supplies");
    game.order("1 Corps hold");
    game.day();
    EXPECT_THAT(told(game), ElementsAre("dawn 2 1 1 1", "night 0 0 0 0"));
}

TEST(HouseRules, AreForPlainGroundOnlyIfTheyNameANumberThatItKeeps) {
    kit::Sandbox game = game_with(R"x(<number name="stripped" for="place" known-to="umpire"/>
        <rule name="Forage" when="dawn" for="formation" if="in('woods')"><add number="stripped" amount="1"/></rule>)x" +
                                  telling("dawn", "place", "any {name}", "not(town)") +
                                  telling("night", "place", "bare {name}", "stripped"));
    game.day();
    EXPECT_THAT(told(game), ElementsAre("bare A6"));
}

TEST(HouseRules, FindALineHomeRoundTheEnemy) {
    kit::Sandbox game = game_with(telling("dawn", "formation", "{line_home(4)} {line_home(5)}", "is('2 Corps')"));
    game.day();
    EXPECT_THAT(told(game), ElementsAre("0 1"));
    game.rule("place 3 Corps at A3");
    game.day();
    EXPECT_THAT(told(game), ElementsAre("0 1"));
    game.rule("place 3 Corps at A1");
    game.day();
    EXPECT_THAT(told(game), ElementsAre("0 0"));
}

TEST(HouseRules, RerollNothingWhenAnotherIsAdded) {
    const std::string weather =
        R"(<set name="supply.range" value="1" if="d2 = 1"/>)" + telling("night", "formation", "{d10000} {3d6}");
    const std::string more = R"(<number name="luck" for="formation"/><set name="supply.hunger" value="2" if="d3 = 1"/>
        <rule name="Luck" when="night" for="formation" if="d6"><add number="luck" amount="2d6"/></rule>)";
    kit::Sandbox plain = game_with(weather);
    kit::Sandbox added = game_with(more + weather);
    std::set<std::string> throws;
    for (int day = 0; day < 3; ++day) {
        plain.day();
        added.day();
        EXPECT_EQ(told(plain), told(added));
        std::vector<HeldSetting> held = added.position().house.settings;
        std::erase_if(held, [](const HeldSetting& each) { return each.name != "supply.range"; });
        EXPECT_EQ(held, plain.position().house.settings);
        std::ranges::copy(told(plain), std::inserter(throws, throws.end()));
    }
    EXPECT_EQ(throws.size(), 9U);
}

TEST(AHouseTable, TakesTheRowOfItsThrowOrElseTheEndRow) {
    const std::string table = R"(<table name="T" throw="d6"><row on="-5 to -4"><tell to="all">low {throw}</tell></row>
        <row on="-3 to 2, 4"><tell to="all">middle {throw}</tell></row><row on="3"/><row on="5"><tell to="all">high {throw}</tell></row></table>)";
    for (const auto& [plus, wanted] : std::vector<std::array<std::string, 2>>{{"-20", "low -17"},
                                                                              {"-7", "low -4"},
                                                                              {"-6", "middle -3"},
                                                                              {"0.9", ""},
                                                                              {"1", "middle 4"},
                                                                              {"9", "high 12"}}) {
        EXPECT_EQ(join(told(throwing_on(table, {3}, "plus=\"" + plus + '"')), ""), wanted);
    }
}

TEST(AHouseTable, IsThrownOnAgainUpToALimit) {
    const std::string tables = R"(<table name="T" throw="d6"><row on="1-5"><tell to="all">{throw}</tell></row>
        <row on="6"><again/><throw table="U"/></row></table>
        <table name="U" throw="throw + 1"><row on="7"><tell to="all">U</tell></row></table>)";
    EXPECT_THAT(told(throwing_on(tables, {6, 6, 2, 6})), ElementsAre("U", "U", "2"));
    const kit::Sandbox endless = throwing_on(tables, std::vector(30, 6));
    EXPECT_EQ(told(endless).size(), 21U);
    EXPECT_THAT(warnings_of(endless), ElementsAre("T has been thrown on again 20 times, which is the limit."));
}

TEST(AHouseTable, KeepsOnlyTheLatestDiceWithEachChange) {
    const kit::Sandbox game = throwing_on(R"(<number name="sum" for="campaign"/>
        <table name="T" throw="60d6"><row on="1"><add number="sum" amount="1"/><again/></row></table>)",
                                          {});
    EXPECT_EQ(events_of<NumberChanged>(game.events()).front()->dice.size(), 60U);
    EXPECT_EQ(events_of<NumberChanged>(game.events()).back()->dice.size(), 100U);
}

TEST(ADeck, GivesEachCardOnceBeforeItIsShuffled) {
    kit::Sandbox game = throwing_on(R"(<table name="T" deck="yes"><row on="1-2"><tell to="all">a</tell></row>
        <row><tell to="all">b</tell></row><row><tell to="all">c</tell></row></table>)",
                                    {});
    for (int pack = 0; pack < 2; ++pack) {
        std::multiset<std::string> cards;
        for (int card = 0; card < 4; ++card, game.day()) {
            cards.insert(told(game).at(0));
        }
        EXPECT_THAT(cards, ElementsAre("a", "a", "b", "c"));
    }
}

TEST(AConditionalSetting, BeatsPlainOnesAndThoseBeforeIt) {
    const auto set = [](int steps, std::string_view more) {
        return fmt::format(R"(<set name="movement.corps" value="{0} {0} {0}" {1}/>)", steps, more);
    };
    for (
        const auto& [rules, reached] : std::vector<std::array<std::string, 2>>{
            {set(1, R"(if="day = 2")"), "D2"},
            {set(1, R"(if="day = 1")") + set(2, R"(formation="1 Corps")"), "B2"},
            {set(1, R"(if="day = 1" army="Silesia")") + set(2, R"(formation="1 Corps")"), "B2"},
            {set(1, R"(if="cavalry")") + set(2, R"(if="day = 1")"), "C2"},
            {set(2, R"(if="day = 1")") + set(1, R"(if="cavalry")"), "B2"},
            {set(2, R"(if="day = 1")") + set(1, R"(if="cavalry = 0")"), "C2"},
            {set(1, R"(if="formations" side="Austrian")") + set(2, R"(if="formations" formation="2 Corps")"), "D2"},
            {set(1, R"(if="1" from-day="2")"), "D2"},
            {set(1, R"(if="mud")") +
                 R"(<number name="mud" for="campaign"/><rule name="R" when="dawn" for="campaign"><add number="mud" amount="1"/></rule>)",
             "B2"},
            {R"(<pace arm="infantry" points="4" costs="road 2, open 4, woods 4" if="day = 1"/>)", "C2"},
            {R"(<pace arm="infantry" points="4" costs="road 2, open 4, woods 4" if="day = 2"/>)", "D2"}}) {
        kit::Sandbox game = game_with(rules);
        game.order("1 Corps move to J2");
        game.day();
        EXPECT_EQ(game.map().reference(game.piece("1 Corps").at.value()), reached) << rules;
    }
}

TEST(AConditionalSetting, IsToldOnlyToThoseWhoCouldJudgeIt) {
    const std::string numbers =
        R"(<number name="open" for="campaign" start="1" known-to="all"/><number name="mud" for="campaign" start="1"/>
        <number name="plot" for="campaign" start="1" known-to="umpire"/><number name="gold" for="side" start="1"/>)";
    for (const auto& [condition, wanted] : std::vector<std::array<std::string, 2>>{{"open", "1 1 1"},
                                                                                   {"mud", "1 1 0"},
                                                                                   {"plot", "0 0 0"},
                                                                                   {"Prussian.gold", "0 0 0"},
                                                                                   {"gold", "1 1 0"},
                                                                                   {"cavalry", "1 0 0"},
                                                                                   {"enemies(20)", "0 0 0"},
                                                                                   {"d6", "0 0 0"}}) {
        kit::Sandbox game =
            game_with(fmt::format(R"({}<set name="supply.range" value="9" if="{}"/>)", numbers, condition));
        const auto held = [&] {
            return fmt::format("{} {} {}", game.view(prussians).held_settings.size(),
                               game.view(austrians).held_settings.size(),
                               game.view(Audience::the_public()).held_settings.size());
        };
        EXPECT_EQ(held(), wanted) << "foreseen: " << condition;
        game.move();
        EXPECT_EQ(held(), wanted) << condition;
        EXPECT_THAT(game.view().held_settings, testing::Not(IsEmpty()));
    }
}

TEST(AHouseNumber, ThatAllKnowDoesNotBetrayAHiddenFormation) {
    kit::Sandbox game = game_with(R"(<number name="fame" for="formation" known-to="all"/>
        <rule name="Fame" when="night" for="formation"><add number="fame" amount="1"/></rule>)");
    game.day();
    const View view = game.view(austrians);
    EXPECT_THAT(view.numbers.formations, ElementsAre(testing::Key(PieceKey{"3 Corps"})));
    EXPECT_EQ(events_of<NumberChanged>(view.events).size(), 1U);
    game.rule("place 3 Corps at B6");
    game.day();
    EXPECT_EQ(game.view(austrians).numbers.formations.at({"2 Corps"}).values.at("fame"), 2);
}

TEST(AReminder, HasANewNumberInAPositionThatKeptNoCount) {
    const kit::Sandbox game = game_with("");
    Position older = game.position();
    older.reminders.push_back({.number = 4, .text = "Bread"});
    const Inputs inputs{.kind = EntryKind::move, .orders = {.reminders = {{.text = "Boots"}}}};
    EXPECT_EQ(
        advance(older, inputs, game.campaign(), Network(game.campaign().theatre->map)).position.reminders.back().number,
        5);
}

} // namespace
} // namespace vedette::trial
