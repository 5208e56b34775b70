#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "pipeline/rules/combat/brigade/sequence.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/unit/rules/brigade/random_battle.hpp"

#include <gmock/gmock.h>

#include <set>

namespace vedette::brigade {
namespace {

constexpr int seeds = 120;

/// Even seeds play by chips, and odd ones by La Bataille.
Settings settings_for(int seed) {
    Settings settings;
    settings.set(sequence_setting, seed % 2 == 0 ? "chips" : "la-bataille");
    settings.set(revised_setting, seed % 6 == 1 ? "yes" : "no");
    return settings;
}

BattleResult played(const Trial& trial, int seed, GameLog* log) {
    Dice dice("games", seed, "battle");
    return play_brigade_game(trial.battle, trial.map, settings_for(seed), dice, log);
}

TEST(BrigadeGame, TheLogAndTheOrderOfListingChangeNothing) {
    for (int seed = 0; seed < seeds; ++seed) {
        Trial trial = armies::random_battle(seed);
        GameLog log;
        const BattleResult result = played(trial, seed, &log);
        EXPECT_EQ(played(trial, seed, nullptr), result) << seed;
        Dice dice("shuffle", seed, "");
        dice.shuffle(trial.battle.combatants);
        for (Combatant& each : trial.battle.combatants) {
            dice.shuffle(each.units);
        }
        GameLog again;
        EXPECT_EQ(played(trial, seed, &again), result) << seed;
        EXPECT_TRUE(again == log) << seed;
    }
}

/// Follows a log, and checks each act against where the brigades are.
class Referee {
public:
    Referee(const Trial& trial, int seed) : scenario_(set_out(trial.battle, trial.map, settings_for(seed))) {
        std::ranges::transform(scenario_.stands, std::back_inserter(at_), &Stand::at);
    }

    void check(const Act& act, int move) {
        const auto who = static_cast<std::size_t>(act.who - 1);
        if (who < scenario_.brigades.size()) {
            const Brigade& brigade = scenario_.brigades[who];
            EXPECT_GE(move, scenario_.generals[brigade.general].arrives);
            check_fire(act, brigade);
            check_move(act, brigade);
        }
        at_[who] = act.to.value_or(at_[who]);
    }

private:
    Spot at(int number) const { return at_.at(static_cast<std::size_t>(number - 1)); }

    void check_fire(const Act& act, const Brigade& brigade) const {
        const Rules& rules = scenario_.rules;
        const std::map<Deed, int> ranges{{Deed::volleys, rules.volley_range + (rules.la_bataille() ? inch + 2 : 0)},
                                         {Deed::skirmishes, rules.skirmish_range},
                                         {Deed::short_range, rules.gun_range.at_short},
                                         {Deed::long_range, rules.gun_reach()},
                                         {Deed::melee, arms_length}};
        if (const int* range = find_in(ranges, act.deed)) {
            EXPECT_LE(gap(at(act.who), at(act.whom)), *range) << name_of(act.deed);
        }
        if (act.deed == Deed::melee && brigade.is(Arm::cavalry)) {
            EXPECT_NE(ground_at(scenario_.table, at(act.whom)), Terrain::hills);
        }
    }

    void check_move(const Act& act, const Brigade& brigade) const {
        if (act.to) {
            const int speed = brigade.is(Arm::cavalry) ? scenario_.rules.cavalry_speed : scenario_.rules.infantry_speed;
            const bool retreats = act.deed == Deed::falls_back || act.deed == Deed::leaves_table;
            const int through_friends = retreats ? 2 * elbow_room : 0;
            EXPECT_LE(gap(at(act.who), *act.to), speed + through_friends + 2) << name_of(act.deed);
            EXPECT_NE(water_between(scenario_.table, at(act.who), *act.to), Water::impassable) << name_of(act.deed);
        }
    }

    Scenario scenario_;
    std::vector<Spot> at_;
};

TEST(BrigadeGame, NobodyOutrunsHisMoveOrShootsBeyondHisRangeOrSwims) {
    for (int seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const Trial trial = armies::random_battle(seed);
        GameLog log;
        played(trial, seed, &log);
        EXPECT_LE(log.moves.size(), 12U);
        Referee referee(trial, seed);
        for (const GameMove& move : log.moves) {
            for (const Act& act : move.acts) {
                referee.check(act, move.number);
            }
        }
    }
}

TEST(BrigadeGame, TheTacticsUseEveryRule) {
    std::set<Deed> done;
    for (int seed = 0; seed < seeds; ++seed) {
        GameLog log;
        played(armies::random_battle(seed), seed, &log);
        for (const GameMove& move : log.moves) {
            std::ranges::transform(move.acts, std::inserter(done, done.end()), &Act::deed);
        }
    }
    // These need a brigade in particular straits, and have tests of their own.
    done.insert({Deed::refills, Deed::takes_shelter, Deed::takes_over});
    for (const std::string& name : all_names<Deed>()) {
        EXPECT_TRUE(done.contains(enum_named<Deed>(name).value())) << name;
    }
}

TEST(BrigadeGame, AnAmmunitionTrainRefillsABatteryAndNeverFires) {
    const Trial trial = armies::trial_of();
    Settings settings = settings_for(1);
    settings.set(shots_setting, "2");
    settings.set(train_setting, "yes", {"French", "1 French Corps"});
    const Scenario scenario = set_out(trial.battle, trial.map, settings);
    const int train = find_by(scenario.brigades, &Brigade::train, true)->number;
    int refills = 0;
    for (int seed = 0; seed < 30; ++seed) {
        Dice dice("train", seed, "");
        GameLog log;
        play_brigade_game(trial.battle, trial.map, settings, dice, &log);
        for (const GameMove& move : log.moves) {
            for (const Act& act : move.acts) {
                refills += act.deed == Deed::refills ? 1 : 0;
                EXPECT_FALSE(act.who == train && (act.deed == Deed::long_range || act.deed == Deed::short_range));
            }
        }
    }
    EXPECT_GT(refills, 0);
}

TEST(BrigadeGame, ABrigadeOutOfCommandStaysUnlessTheChiefTakesItOver) {
    const Trial trial = armies::trial_of({.corps = 1}, {.corps = 1});
    const Scenario scenario = set_out(trial.battle, trial.map, {});
    Dice dice("command", 0, "");
    Game game(scenario, dice, nullptr);
    Brigade& lost = game.army(attackers)[0];
    Brigade& found = game.army(attackers)[1];
    General& chief = *find_by(game.generals, &General::chief, true);
    game.put(lost, {2 * inch, 2 * inch});
    game.put(found, {2 * inch, 70 * inch});
    chief.at = {4 * inch, 68 * inch};
    game.move = 1;
    std::vector<Chit> bag;
    play_move_by_chips(game, bag);
    EXPECT_EQ(lost.at, (Spot{2 * inch, 2 * inch}));
    EXPECT_EQ(found.general, game.index_of(chief));
}

TEST(BrigadeGame, TheVerdict) {
    const Trial trial = armies::trial_of();
    const Scenario scenario = set_out(trial.battle, trial.map, {});
    Dice dice("verdict", 0, "");
    Game game(scenario, dice, nullptr);
    const auto post = [&](Camp camp, std::size_t brigade, std::size_t objective) {
        game.put(game.army(camp)[brigade], game.table.objectives[objective].at + Spot{4 * inch, 0});
    };
    for (const std::size_t objective : {0U, 1U}) {
        post(attackers, objective, objective);
        post(defenders, objective, objective);
    }
    EXPECT_EQ(judge(game).winner, std::nullopt);
    post(defenders, 2, 2);
    EXPECT_EQ(judge(game).winner, defenders) << "one held and two contested is a win";
}

TEST(BrigadeOdds, TheNumberOfThreadsChangesNothing) {
    const Trial trial = armies::trial_of({.corps = 1}, {.corps = 1});
    const Scenario scenario = set_out(trial.battle, trial.map, {});
    EXPECT_EQ(sample_games(scenario, 200, "seed", 1), sample_games(scenario, 200, "seed", 5));
    EXPECT_NE(sample_games(scenario, 200, "seed", 1), sample_games(scenario, 200, "other", 1));
}

TEST(BrigadeOdds, EqualArmiesWinEquallyAndLoseWhatRealGamesDo) {
    const armies::Figures equal = armies::figures_for(armies::trial_of(), 10'000);
    EXPECT_NEAR(equal.wins[attackers], equal.wins[defenders], 3);
    EXPECT_THAT(equal.median_loss, testing::Each(testing::AllOf(testing::Ge(800), testing::Le(5800))));
    EXPECT_GT(equal.losers_mean_loss, equal.winners_mean_loss);
}

TEST(BrigadeOdds, PoorTroopsSometimesWinAndOldCasualtiesTell) {
    const auto attacker_wins = [](const Trial& trial) { return armies::figures_for(trial, 500).wins[attackers]; };
    const double poor = attacker_wins(armies::trial_of({.quality = Rating::c}, {.quality = Rating::a}));
    EXPECT_GT(poor, 0);
    EXPECT_LT(poor, 25);
    const double fresh = attacker_wins(armies::trial_of());
    EXPECT_LT(attacker_wins(armies::trial_of({.casualties = 2})), fresh - 10);
}

TEST(BrigadeOdds, ARiverHelpsTheDefender) {
    const armies::Figures figures = armies::figures_for(armies::trial_of({.corps = 1}, {.corps = 1}, true), 1000);
    EXPECT_GT(figures.wins[defenders], figures.wins[attackers] + 10);
}

} // namespace
} // namespace vedette::brigade
