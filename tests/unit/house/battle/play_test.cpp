#include "pipeline/support/text.hpp"
#include "tests/kit/contests/field_games.hpp"
#include "tests/unit/house/battle/duel.hpp"
#include "tests/unit/rules/day_checks.hpp"
#include "tests/unit/standin/plain.hpp"

#include <gmock/gmock.h>

namespace vedette::duel {
namespace {

std::string refusal_of(const std::string& result, const std::string& rules = with_a_secret) {
    try {
        joined(kit::Sandbox(xml_of({rules}))).give_result(result);
    } catch (const BadInput& refused) {
        return refused.diagnostics().front().message;
    }
    return "";
}

TEST(TableDice, ThrownByHandSettleTheBattleAndReachNoPlayer) {
    kit::Sandbox game = joined(kit::Sandbox(xml_of({with_a_secret})));
    game.give_result("dice: 3, 4, 17\nwinner:\n[Omega]\nLine: 0");
    EXPECT_EQ(game.piece("Omega").strength(), 2830);
    EXPECT_THAT(game.view().battles.at(0).result.value().table_dice, testing::ElementsAre(3, 4, 17));
    for (const Audience& audience : {Audience::of(SideKey{"French"}), Audience::the_public()}) {
        const View view = game.view(audience);
        const BattleResult told = view.battles.at(0).result.value();
        EXPECT_EQ(told.winner, SideKey{"French"});
        EXPECT_TRUE(told.table_dice.empty() && told.by_hand.empty());
        EXPECT_EQ(view.battles.at(0).results_table, "");
        EXPECT_TRUE(events_of<RuleWorked>(view.events).empty());
    }
}

TEST(ATablesLossForAWholeSide, IsTakenOnce) {
    const auto strengths_after = [](const std::string& toll) {
        const std::string xml = xml_of(
            {R"(<table name="Battle" throw="d6"><row on="1-6"><lose who="Prussian" )" + toll + "/></row></table>"});
        kit::Sandbox game = joined(kit::Sandbox(
            replace_all(xml, "</side></campaign>",
                        R"(<formation name="Far" at="I9"><infantry strength="2000"/></formation></side></campaign>)")));
        game.give_result("dice: 1");
        return std::pair(game.piece("Omega").strength(), game.piece("Far").strength());
    };
    EXPECT_EQ(strengths_after(R"(men="500")"), std::pair(2500, 2000));
    EXPECT_EQ(strengths_after(R"(share="10")"), std::pair(2700, 1800));
}

TEST(TableDice, MustBeJustThoseThatTheTableUses) {
    EXPECT_EQ(refusal_of("dice: 3 4"),
              "two dice are given, and the table needs more. The next is a d20 in \"d20 * 10\" "
              "(lose men). Throw it, and add it to the line.");
    EXPECT_EQ(refusal_of("dice: 1 2 3"),
              "three dice are given, but the table uses only the first two. Take the rest off the line.");
    EXPECT_EQ(refusal_of("dice: 1 7"), "the 2nd die is a d6 in \"2d6 + defender.treachery\" (throw on Battle), and "
                                       "cannot show 7. Give each die by itself, with spaces between.");
    EXPECT_EQ(refusal_of("dice: 1", R"(<table name="Battle" throw="1"><row on="1"/></table>)"),
              "the table throws no dice for this battle. Take them off, and write \"winner: computer\".");
    for (const auto& [typed, cause] : {std::pair("dice: 0 1", "is not a throw of dice"),
                                       {"dice: one two", "is not a throw of dice"},
                                       {"dice French: 1 2", "are not given side by side"},
                                       {"hazard: 1", "are not given side by side"},
                                       {"dice: 1\ndice: 2", "have already been given"},
                                       {"dice: 1 2\nwinner: French", "both the dice and what came of them"}}) {
        EXPECT_THAT(refusal_of(typed), testing::HasSubstr(cause)) << typed;
    }
    EXPECT_EQ(refusal_of("Dice for Battle 1 2"), "");
}

TEST(TableBattle, TakesAResultThatIsTypedInPlaceOfTheThrow) {
    kit::Sandbox game = joined(kit::Sandbox(xml_of({with_a_secret})));
    game.give_result("dice:\nwinner: Prussian\n[Alpha]\nFoot: lost 350 men");
    EXPECT_EQ(game.piece("Alpha").strength(), 6651);
    EXPECT_EQ(game.position().battles.at(0).result.value().winner, SideKey{"Prussian"});
    EXPECT_TRUE(events_of<RuleWorked>(game.events()).empty());
}

TEST(TableBattle, StormsATown) {
    const std::string xml = xml_of({R"(<set name="siege.storm" value="battle"/>)" + with_a_secret});
    kit::Sandbox game =
        joined(kit::Sandbox(replace_all(
                   replace_all(xml, R"(at="F5" >)", R"(at="I9">)"), R"(<side name="Prussian">)",
                   R"(<side name="Prussian"><garrison name="Guard" at="Burg"><infantry strength="900"/></garrison>)")),
               "Alpha attack Burg");
    game.give_result("dice: 6 6 5");
    EXPECT_EQ(game.position().battles.at(0).losses(SideKey{"Prussian"}), 50);
    EXPECT_EQ(game.piece("Guard").presence, Presence::surrendered);
    EXPECT_EQ(game.piece("Alpha").at, game.place("Burg"));
}

/// Each rule set, kind of map and contact part, with allies, stacks, stand-ins and random orders.
TEST(TableBattle, BreaksNoRuleInAnyKindOfCampaign) {
    kit::FieldTally all;
    int seed = 0;
    for (kit::FieldKind kind : kit::field_kinds()) {
        kind.campaign.settings += by_the_table + random_tables(++seed);
        SCOPED_TRACE(kind.name + ": " + kind.campaign.settings);
        const kit::FieldTally tally =
            kit::play_field_game(kind, seed, 5, [](const Position& dawn, const DayOrders&, const kit::Sandbox& game) {
                expect_the_journal_to_keep_it_whole(dawn, game);
                for (const Battle& battle : game.position().battles) {
                    EXPECT_FALSE(battle.result.value().table_dice.empty());
                }
            });
        EXPECT_THAT(tally.faults, testing::IsEmpty());
        all.add(tally);
    }
    EXPECT_GT(all.battles, 30);
    EXPECT_GT(all.allied_battles, 0);
    EXPECT_GT(all.stacked, 0);
}

/// Whether a steady stand-in with so many brigades attacks two that hold his objective.
bool attacks_with(int brigades, const std::string& rules, const std::string& enemy_attributes = {}) {
    const plain::Field field({.french = plain::corps("Alpha", "K5", brigades),
                              .prussian = plain::corps("Omega", "M5", 2, enemy_attributes),
                              .settings = R"(<set name="supply.carried" value="99"/>)" + by_the_table + rules});
    return field.order_for("Alpha").verb == Verb::attack;
}

std::string won_on_four(const std::string& thrown, const std::string& more = {}) {
    return fmt::format(R"(<table name="Battle" throw="{}" {}><row on="3"><win who="defender"/></row>)"
                       R"(<row on="4"><win who="attacker"/></row></table>)",
                       thrown, more);
}

TEST(StandInByTable, GoesByItsOddsWhateverTheNumbers) {
    EXPECT_TRUE(attacks_with(1, won_on_four("d5 + 1"))) << "three in five is just enough";
    EXPECT_FALSE(attacks_with(9, won_on_four("d6")));
}

TEST(StandInByTable, ReckonsWithTheGround) {
    for (const std::string in_turn :
         {"", R"(<set name="movement" value="in-turn"/><set name="contact" value="adjacent"/>
                                             <set name="activation" value="initiative"/>)"}) {
        EXPECT_TRUE(attacks_with(2, in_turn + won_on_four("d6 + if(at('Burg'), 3, -3)")));
        EXPECT_FALSE(attacks_with(2, in_turn + won_on_four("d6 + if(at('Burg'), -3, 3)")));
    }
}

TEST(StandInByTable, KnowsNoSecretNumberOrTable) {
    const auto with_nerve = [](const std::string& known_to) {
        return R"(<number name="nerve" for="formation" known-to=")" + known_to + R"("/>)" +
               won_on_four("d6 + 2 - defender.nerve");
    };
    EXPECT_FALSE(attacks_with(2, with_nerve("all"), R"(numbers="nerve 4")"));
    EXPECT_TRUE(attacks_with(2, with_nerve("own"), R"(numbers="nerve 4")"));
    EXPECT_TRUE(attacks_with(3, won_on_four("1", R"(secret="yes")")));
    EXPECT_FALSE(attacks_with(1, won_on_four("6", R"(secret="yes")")));
}

} // namespace
} // namespace vedette::duel
