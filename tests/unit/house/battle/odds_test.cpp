#include "pipeline/analysis/odds/odds.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"
#include "tests/unit/house/battle/duel.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace vedette::duel {
namespace {

constexpr double hair = 1e-12;

Odds odds_in(const kit::Sandbox& game, const std::string& attackers = "Alpha", const std::string& defenders = "Omega",
             const Audience& audience = Audience::umpire()) {
    const View view = game.view(audience);
    return odds_of(matching_named(view, attackers, defenders, false), view, {.games = 2000});
}

Odds odds_under(const std::string& rules) {
    return odds_in(kit::Sandbox(xml_of({rules})));
}

/// Fights the waiting battle for every face of every die, through `advance`.
void fight_every_way(const kit::Sandbox& waiting, std::vector<int> dice, double chance, Odds& odds) {
    constexpr int highest = 10'000;
    dice.push_back(highest); // It is cut down to the faces of the next die, if one is wanted.
    kit::Sandbox game = waiting;
    game.give_dice("Battle", dice);
    game.fight_by_computer();
    const Battle& battle = game.position().battles.at(0);
    const BattleResult& result = battle.result.value();
    if (result.table_dice.size() >= dice.size()) {
        const int faces = result.table_dice.at(dice.size() - 1);
        for (dice.back() = 1; dice.back() <= faces; ++dice.back()) {
            fight_every_way(waiting, dice, chance / faces, odds);
        }
        return;
    }
    odds.draw += result.winner ? 0 : chance;
    for (const auto& [side, prospects] :
         {std::pair(battle.attacking_side(), &odds.attacker), std::pair(battle.defending_side(), &odds.defender)}) {
        prospects->wins += result.winner == side ? chance : 0;
        prospects->losses[battle.losses(side)] += chance;
    }
}

void expect_the_same(const Prospects& found, const Prospects& fought) {
    EXPECT_NEAR(found.wins, fought.wins, hair);
    ASSERT_EQ(found.losses.size(), fought.losses.size());
    for (const auto& [loss, chance] : fought.losses) {
        EXPECT_NEAR(found.losses.at(loss), chance, hair) << loss;
    }
}

void expect_as_fought(const Odds& odds, const kit::Sandbox& waiting) {
    Odds fought;
    fight_every_way(waiting, {}, 1, fought);
    EXPECT_EQ(odds.games, 0);
    EXPECT_NEAR(odds.draw, fought.draw, hair);
    expect_the_same(odds.attacker, fought.attacker);
    expect_the_same(odds.defender, fought.defender);
}

Odds checked_odds(const Duel& duel) {
    const kit::Sandbox game(xml_of(duel));
    Odds odds = odds_in(game);
    expect_as_fought(odds, joined(game));
    return odds;
}

TEST(TableOdds, OfTheWarOfWillsAreExact) {
    const std::string xml = kit::FolderRef(data_folder() / "tests/cases/house-rules").read("campaign.xml");
    const Odds odds = odds_in(kit::Sandbox(xml), "1 Corps", "3 Corps");
    EXPECT_NEAR(odds.attacker.wins, 1.0 / 2, hair);
    EXPECT_NEAR(odds.draw, 1.0 / 3, hair);
    EXPECT_NEAR(odds.defender.wins, 1.0 / 6, hair);
    EXPECT_NEAR(odds.attacker.mean_loss(), 800.0 / 3, 1e-9);
    EXPECT_NEAR(odds.defender.mean_loss(), 1400.0 / 3, 1e-9);
    const kit::Sandbox near(replace_all(xml, R"(at="N9")", R"(at="B3")"));
    expect_as_fought(odds, joined(near, "1 Corps attack 3 Corps\n3 Corps hold"));
}

TEST(TableOdds, OfTheQuickBattleOfCataphractsAreThoseOfEveryFall) {
    const Duel cataphracts{R"xml(<number name="morale" for="formation" start="9" most="12"/>
<formula name="ours" is="attacker.strength + attacker.cavalry"/>
<formula name="theirs" is="defender.strength + defender.cavalry"/>
<formula name="edge" is="max(0, floor(ours / theirs) - 1) - max(0, floor(theirs / ours) - 1) + attacker.morale - defender.morale"/>
<table name="Battle" throw="2d6 + edge - 2d6">
  <row on="-1"><win who="defender"/><throw table="Margin"/></row>
  <row on="0"><lose who="attacker" share="5"/><lose who="defender" share="5"/><add who="attacker" number="morale" amount="-1"/></row>
  <row on="1"><win who="attacker"/><throw table="Margin"/></row>
</table>
<table name="Margin" throw="abs(throw)">
  <row on="1"><lose who="winner" share="10"/><lose who="loser" share="10"/><add who="loser" number="morale" amount="-1"/></row>
  <row on="2-6">
    <lose who="winner" share="5"/><lose who="loser" share="min(20, 5 + 5 * floor(throw / 2))"/>
    <add who="winner" number="morale" amount="if(throw > 3, 2, 1)"/><add who="loser" number="morale" amount="-2"/>
  </row>
</table>)xml",
                           R"(<infantry strength="12000"/>)", R"(<infantry strength="5000"/>)",
                           R"(numbers="morale 8")"};
    const Odds odds = checked_odds(cataphracts);
    EXPECT_NEAR(odds.attacker.wins, 861.0 / 1296, hair);
    EXPECT_NEAR(odds.draw, 125.0 / 1296, hair);

    kit::Sandbox game = joined(kit::Sandbox(xml_of(cataphracts)));
    game.give_result("dice: 3 4 2 3");
    EXPECT_EQ(game.piece("Alpha").strength(), 11'400);
    EXPECT_EQ(game.piece("Omega").strength(), 4250);
    EXPECT_EQ(game.number("morale", "Alpha"), 11);
    EXPECT_EQ(game.number("morale", "Omega"), 6);
}

TEST(TableOdds, FollowAThrowAgainToItsLimit) {
    const Odds odds = checked_odds({R"xml(<table name="Battle" throw="d3">
  <row on="1"><lose who="attacker" share="3"/><again/></row>
  <row on="2"><win who="defender"/></row>
  <row on="3"><win who="attacker"/><lose who="loser" men="d2 * 7"/></row></table>)xml"});
    EXPECT_GT(odds.draw, 0);
}

TEST(TableOdds, KeepApartThoseThatDifferOnlyInWhatIsYetToCome) {
    checked_odds({R"xml(<table name="Battle" throw="d3">
  <row on="1-3"><throw table="Luck" plus="d2 - 1"/><lose who="attacker" men="throw * 10 + d2"/></row></table>
<table name="Luck" throw="d2">
  <row on="1"><win who="attacker" if="d2 = 1"/><lose who="defender" casualties="d2"/></row>
  <row on="2-3"><win who="defender" if="d3 = throw"/></row></table>)xml"});
}

TEST(TableOdds, OfRandomTablesAreThoseOfEveryFall) {
    std::size_t outcomes = 0;
    for (int seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(random_tables(seed));
        const Odds odds = checked_odds({random_tables(seed)});
        outcomes += odds.attacker.losses.size() + odds.defender.losses.size();
    }
    EXPECT_GT(outcomes, 64U) << "the tables are too plain to test anything";
}

TEST(TableOdds, AreExactWhereTiesAreThrownAgainInATableWithinATable) {
    const Odds odds = odds_under(R"xml(<table name="Battle" throw="1"><row on="1"><throw table="Duel"/></row></table>
<table name="Duel" throw="d6 + 1 - d6">
  <row on="-1"><win who="defender"/></row><row on="0"><again/></row><row on="1"><win who="attacker"/></row></table>)xml");
    EXPECT_EQ(odds.games, 0);
    EXPECT_NEAR(odds.attacker.wins, 21.0 / 31, hair);
    EXPECT_NEAR(odds.defender.wins, 10.0 / 31, hair);
    EXPECT_NEAR(odds.draw / std::pow(5.0 / 36, 21), 1, 1e-9);
}

TEST(TableOdds, AreExactForRoundsOfAttrition) {
    const Odds odds = odds_under(R"xml(<table name="Battle" throw="d3">
  <row on="1"><lose who="defender" men="10"/><again/></row>
  <row on="2"><lose who="defender" men="20"/><again/></row>
  <row on="3"><win who="attacker"/></row></table>)xml");
    EXPECT_EQ(odds.games, 0);
    const double unfinished = std::pow(2.0 / 3, 21);
    EXPECT_NEAR(odds.draw, unfinished, hair);
    EXPECT_NEAR(odds.defender.mean_loss(), 30 * (1 - unfinished), 1e-9);
    EXPECT_NEAR(odds.defender.losses.at(30), (2.0 / 9 + 1.0 / 27) / 3, hair);
}

TEST(TableOdds, TakeManyDiceByTheirSumAndPassOverThoseThatChangeNoResult) {
    const Odds odds = odds_under(R"xml(<number name="loot" for="side"/><table name="Battle" throw="25d6">
  <row on="25-87"><win who="defender"/><add who="winner" number="loot" amount="d1000 * d1000 * d1000"/></row>
  <row on="88-150"><win who="attacker"/><lose who="defender" men="3d7"/></row></table>)xml");
    EXPECT_EQ(odds.games, 0);
    EXPECT_NEAR(odds.attacker.wins, 0.5, hair);
    EXPECT_NEAR(odds.defender.losses.at(12), 0.5 * 37 / 343, hair);
}

TEST(TableOdds, AreSampledWhereThereAreTooManyWays) {
    const Odds odds = odds_under(R"xml(<table name="Battle" throw="d1000 - d1000 + d1000 - d1000">
  <row on="0"><win who="defender"/></row><row on="1"><win who="attacker"/></row></table>)xml");
    EXPECT_EQ(odds.games, 2000);
    EXPECT_NEAR(odds.attacker.wins, 0.5, 0.04);
    EXPECT_NEAR(odds.attacker.wins + odds.defender.wins, 1, 1e-9);
}

TEST(TableOdds, GoByTheFirstFormationThatIsNamed) {
    const kit::Sandbox game(replace_all(xml_of({R"xml(<number name="dash" for="formation"/>
<table name="Battle" throw="d4 + attacker.dash"><row on="4"/><row on="5"><win who="attacker"/></row></table>)xml"}),
                                        R"(<side name="French">)",
                                        R"(<side name="French"><formation name="Beta" at="A1" numbers="dash 3">)"
                                        R"(<infantry strength="100"/></formation>)"));
    EXPECT_NEAR(odds_in(game, "Beta, Alpha").attacker.wins, 0.75, hair);
    EXPECT_EQ(odds_in(game, "Alpha, Beta").attacker.wins, 0);
}

TEST(TableOdds, ForASideUseOnlyWhatItKnows) {
    const std::string rules = R"xml(<set name="fog" value="none"/><number name="nerve" for="formation"/>
<table name="Battle" throw="d4 - defender.nerve">
  <row on="2"><win who="defender"/></row><row on="3"><win who="attacker"/><throw table="Trap"/></row></table>
<table name="Trap" secret="yes" throw="1"><row on="1"><lose who="attacker" men="400"/></row></table>)xml";
    const kit::Sandbox game(xml_of({.rules = rules, .prussian_attributes = R"(numbers="nerve 1")"}));
    const Odds theirs = odds_in(game, "Alpha", "Omega", Audience::of(SideKey{"French"}));
    EXPECT_NEAR(theirs.attacker.wins, 0.5, hair);
    EXPECT_EQ(theirs.attacker.mean_loss(), 0);
    EXPECT_NEAR(odds_in(game).attacker.wins, 0.25, hair);
    EXPECT_NEAR(odds_in(game).attacker.mean_loss(), 100, hair);

    const kit::Sandbox secret(xml_of({R"(<set name="fog" value="none"/>)" + with_a_secret}));
    EXPECT_THAT([&] { odds_in(secret, "Alpha", "Omega", Audience::of(SideKey{"French"})); },
                testing::ThrowsMessage<Failure>(testing::HasSubstr("Only the umpire knows how battles are settled")));
}

} // namespace
} // namespace vedette::duel
