#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "pipeline/rules/combat/brigade/posts.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/unit/rules/brigade/random_battle.hpp"

#include <gmock/gmock.h>

namespace vedette::brigade {
namespace {

/// Three corps, two boards from a walled city on the table's eastern edge.
Trial attack_on_a_fortress(bool river = false) {
    Trial trial = armies::trial_of({}, {}, river);
    std::ranges::fill(trial.map.terrain, Terrain::open);
    trial.map.towns.push_back({"Magdeburg", trial.battle.combatant(trial.battle.defender).at, TownSize::city, true});
    return trial;
}

/// One more than the last move, if nobody was hit.
int move_of_first_casualty(const Trial& trial, int seed) {
    Dice dice("room", seed, "");
    GameLog log;
    play_brigade_game(trial.battle, trial.map, {}, dice, &log);
    const auto bloody = std::ranges::find_if(
        log.moves, [](const GameMove& move) { return find_by(move.acts, &Act::deed, Deed::casualty) != nullptr; });
    return static_cast<int>(bloody - log.moves.begin()) + 1;
}

std::vector<int> eastings_of_attacking_corps(const Trial& trial) {
    std::vector<int> eastings;
    for (const General& general : set_out(trial.battle, trial.map, {}).generals) {
        if (general.camp == attackers && !general.chief) {
            eastings.push_back(general.at.x / inch);
        }
    }
    return eastings;
}

TEST(BrigadeRoom, TheWingsOfAFortressStandClearOfTheTablesEdge) {
    const Trial trial = attack_on_a_fortress();
    std::vector<int> eastings;
    for (const Feature& objective : set_out(trial.battle, trial.map, {}).table.objectives) {
        eastings.push_back(objective.at.x / inch);
    }
    EXPECT_THAT(eastings, testing::ElementsAre(48, 60, 48));
}

TEST(BrigadeRoom, AFortressIsNotWonByHoldingTheFieldsOnEitherHand) {
    const auto winner_with = [](const char* strongholds) {
        const Trial trial = attack_on_a_fortress();
        Settings settings;
        settings.set(stronghold_setting, strongholds);
        const Scenario scenario = set_out(trial.battle, trial.map, settings);
        Dice dice("fortress", 0, "");
        Game game(scenario, dice, nullptr);
        game.put(game.army(attackers)[0], game.table.objectives[0].at);
        game.put(game.army(attackers)[1], game.table.objectives[2].at);
        return judge(game).winner;
    };
    EXPECT_EQ(winner_with("yes"), std::nullopt);
    EXPECT_EQ(winner_with("no"), attackers);
}

TEST(BrigadeRoom, AGarrisonDoesNotBreakOffAsItsAssailantsDo) {
    const Trial trial = attack_on_a_fortress();
    const Scenario scenario = set_out(trial.battle, trial.map, {});
    Dice dice("fortress", 0, "");
    Game game(scenario, dice, nullptr);
    for (const Camp camp : {attackers, defenders}) {
        for (Brigade& each : game.army(camp).first(2)) {
            game.put(each, game.table.objectives[1].at);
            each.casualties = 1;
        }
    }
    ASSERT_EQ(game.tenure(game.table.objectives[1]), Tenure::contested);
    EXPECT_TRUE(has_had_enough(game, game.generals[game.army(attackers)[0].general]));
    EXPECT_FALSE(has_had_enough(game, game.generals[game.army(defenders)[0].general]));
}

TEST(BrigadeRoom, CorpsComeUpToTheStartLineButNotOverARiver) {
    EXPECT_THAT(eastings_of_attacking_corps(attack_on_a_fortress()), testing::ElementsAre(36, 24, 24));
    EXPECT_THAT(eastings_of_attacking_corps(attack_on_a_fortress(true)), testing::Each(testing::Lt(24 - 9)));
    EXPECT_THAT(eastings_of_attacking_corps(armies::trial_of()), testing::Each(12));
}

TEST(BrigadeRoom, NobodyIsMarchedOutOfHisTrenchesOrWalls) {
    const Trial open = attack_on_a_fortress();
    ASSERT_EQ(eastings_of_attacking_corps(open).front(), 36);
    Trial dug_in = open;
    find_by(dug_in.battle.combatants, &Combatant::key, open.battle.attacker)->entrenched = true;
    EXPECT_THAT(eastings_of_attacking_corps(dug_in), testing::ElementsAre(12, 24, 24));
    Trial walled = open;
    walled.map.towns.insert(walled.map.towns.begin(),
                            {"Burg", open.battle.combatant(open.battle.attacker).at, TownSize::city, true});
    EXPECT_THAT(eastings_of_attacking_corps(walled), testing::ElementsAre(12, 24, 24));
}

TEST(BrigadeRoom, TheFightStartsBeforeTheDayIsHalfGone) {
    for (int seed = 0; seed < 30; ++seed) {
        EXPECT_LE(move_of_first_casualty(attack_on_a_fortress(), seed), 6) << seed;
        EXPECT_LE(move_of_first_casualty(armies::trial_of(), seed), 6) << seed;
    }
    // Here a few have a river, a marsh and a poor general to get past.
    int late = 0;
    for (int seed = 0; seed < 300; ++seed) {
        late += move_of_first_casualty(armies::random_battle(seed), seed) > 6 ? 1 : 0;
    }
    EXPECT_LE(late, 3);
}

} // namespace
} // namespace vedette::brigade
