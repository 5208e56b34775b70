#include "pipeline/rules/combat/brigade/fire.hpp"
#include "pipeline/rules/combat/brigade/melee.hpp"
#include "pipeline/rules/combat/brigade/morale.hpp"
#include "pipeline/rules/combat/brigade/sequence.hpp"
#include "pipeline/support/text.hpp"
#include "tests/unit/rules/brigade/armies.hpp"

#include <gmock/gmock.h>

#include <set>

namespace vedette::brigade {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::UnorderedElementsAre;

/// A corps's brigades, in the order that the game keeps them.
enum Which : std::size_t { best_foot, foot, other_foot, worst_foot, guns, cavalry };

/// A corps a side, with some of their brigades brought out to the open ground in the north-west.
struct Drill {
    Game& game;

    Brigade& french(Which which, int x, int y = 0) const { return place(attackers, which, x, y); }
    Brigade& prussian(Which which, int x, int y = 0) const { return place(defenders, which, x, y); }
    Brigade& place(Camp camp, Which which, int x, int y) const {
        game.put(game.army(camp)[which], {(6 + x) * inch, (12 + y) * inch});
        return game.army(camp)[which];
    }
};

/// Every way that something can go, each as its acts: "charges, forms-square succeeds". Marches are left out.
std::set<std::string> ways_of(const std::function<void(const Drill&)>& exercise, const char* sequence = "chips") {
    const Trial trial = armies::trial_of({.corps = 1, .chief = false}, {.corps = 1, .chief = false});
    Settings settings;
    settings.set(sequence_setting, sequence);
    const Scenario scenario = set_out(trial.battle, trial.map, settings);
    std::set<std::string> ways;
    for (int seed = 0; seed < 600; ++seed) {
        Dice dice("drill", seed, "");
        GameLog log;
        Game game(scenario, dice, &log);
        game.move = 1;
        log.moves.emplace_back();
        exercise({game});
        std::vector<std::string> acts;
        for (const Act& act : log.moves[0].acts) {
            if (act.deed < Deed::moves || act.deed > Deed::leaves_table) {
                const std::string upshot = act.upshot == Upshot::none ? "" : ' ' + std::string(name_of(act.upshot));
                acts.push_back(std::string(name_of(act.deed)) + upshot);
            }
        }
        ways.insert(join(acts, ", "));
    }
    return ways;
}

TEST(BrigadeCharges, CavalryAgainstGuns) {
    const auto ways = ways_of([](const Drill& drill) {
        Brigade& battery = drill.prussian(guns, 12);
        battery.pounds = 9;
        charge(drill.game, drill.french(cavalry, 0), battery);
    });
    const std::string overrun = "overruns, casualty, breaks routs";
    const std::string hit = "charges, morale succeeds, long-range succeeds, casualty, presses-on ";
    EXPECT_THAT(ways, UnorderedElementsAre("charges, morale routs", "charges, morale shaken", "charges, morale retires",
                                           "charges, morale disordered, " + overrun,
                                           "charges, morale succeeds, long-range fails, " + overrun,
                                           hit + "succeeds, " + overrun, hit + "disordered", hit + "shaken"));
}

TEST(BrigadeCharges, WeakenedGunnersRunToTheirSupport) {
    const auto ways = ways_of([](const Drill& drill) {
        drill.prussian(foot, 13, 3);
        Brigade& battery = drill.prussian(guns, 12);
        battery.casualties = 2;
        charge(drill.game, drill.french(cavalry, 0), battery);
    });
    EXPECT_THAT(ways, Contains("charges, morale succeeds, takes-shelter"));
    EXPECT_THAT(ways, Each(Not(HasSubstr("range"))));
}

TEST(BrigadeCharges, InfantryThatPassFormSquareAndTheRestAreRiddenDown) {
    const auto ways = ways_of([](const Drill& drill) {
        Brigade& horse = drill.french(cavalry, 0);
        Brigade& infantry = drill.prussian(foot, 10);
        charge(drill.game, horse, infantry);
        EXPECT_FALSE(infantry.in_square && can_charge(drill.game, horse, infantry));
    });
    EXPECT_THAT(ways, Contains("charges, forms-square succeeds"));
    EXPECT_THAT(ways, Each(AnyOf("charges, forms-square succeeds", HasSubstr("forms-square fails, melee"))));
}

TEST(BrigadeCharges, OnlyInfantryFightOnAHill) {
    ways_of([](const Drill& drill) {
        const Brigade& on_the_hill = drill.prussian(foot, 25);
        EXPECT_FALSE(can_charge(drill.game, drill.french(cavalry, 20), on_the_hill));
        EXPECT_TRUE(can_charge(drill.game, drill.french(foot, 21, 2), on_the_hill));
    });
}

TEST(BrigadeMorale, AThirdCasualtyRoutsWithoutATestAndFriendsNearbyTest) {
    const auto ways = ways_of([](const Drill& drill) {
        drill.prussian(best_foot, 10, 3);
        Brigade& worn = drill.prussian(foot, 10);
        worn.casualties = 3;
        bear_casualty(drill.game, worn, drill.french(foot, 8));
        recover(drill.game, worn);
        EXPECT_EQ(worn.condition, Condition::routed);
    });
    EXPECT_THAT(ways, Each(testing::StartsWith("breaks routs, morale")));
    EXPECT_THAT(ways, Each(Not(HasSubstr("rallies"))));
}

TEST(LaBataille, CavalryBesideTheTargetCountercharge) {
    const auto ways = ways_of(
        [](const Drill& drill) {
            Brigade& horse = drill.french(cavalry, 2);
            drill.prussian(cavalry, 10, 3);
            charge(drill.game, horse, drill.prussian(foot, 10));
            EXPECT_GT(horse.fatigue, 0);
        },
        "la-bataille");
    EXPECT_THAT(ways, Each(testing::StartsWith("charges, countercharges, melee")));
}

TEST(LaBataille, RoundshotAttacksEveryUnitAlongItsLineAndAtHalfEffectBeyondItsRange) {
    const auto ways = ways_of(
        [](const Drill& drill) {
            drill.prussian(foot, 8);
            drill.prussian(other_foot, 17);
            Brigade& battery = drill.french(guns, 0);
            fire(drill.game, battery);
            EXPECT_EQ(battery.shots, 7);
        },
        "la-bataille");
    EXPECT_THAT(ways, IsSupersetOf({"long-range fails, long-range fails",
                                    "long-range fails, long-range succeeds, confirms fails"}));
}

TEST(LaBataille, CanisterHitsOnlyItsTargetAndAnEmptyBatteryIsSilent) {
    const auto fired_with = [](int shots) {
        return ways_of(
            [&](const Drill& drill) {
                drill.prussian(foot, 3);
                drill.prussian(other_foot, 9);
                Brigade& battery = drill.french(guns, 0);
                battery.shots = shots;
                fire(drill.game, battery);
            },
            "la-bataille");
    };
    EXPECT_THAT(fired_with(1), Each(AllOf(HasSubstr("short-range"), Not(HasSubstr("long-range")))));
    EXPECT_THAT(fired_with(0), UnorderedElementsAre(""));
}

TEST(LaBataille, AStackTestsFromTheTop) {
    const auto ways = ways_of(
        [](const Drill& drill) {
            Brigade& column = drill.french(foot, 5);
            drill.prussian(other_foot, 13);
            charge(drill.game, column, drill.prussian(foot, 10));
            fire(drill.game, column);
            fight_hand_to_hand(drill.game, column);
        },
        "la-bataille");
    EXPECT_THAT(ways, Each(AnyOf(testing::StartsWith("charges, stack-morale fails, melee"),
                                 testing::StartsWith("charges, stack-morale succeeds, stack-morale"))));
}

TEST(LaBataille, TheCommandDieAddsTheArmyLeadersUnlessRevised) {
    std::vector<Combatant> french = armies::army_of("French");
    french.push_back({{.key = {"Ney"}, .name = "Ney", .kind = PieceKind::headquarters, .side = {"French"}}});
    const Trial trial = trial_between(french, armies::army_of("Prussian"), false);
    for (const auto& [revised, expected] : {std::pair{"no", std::vector{2, 1}}, {"yes", std::vector{0, 0}}}) {
        Settings settings;
        settings.set(sequence_setting, "la-bataille");
        settings.set(revised_setting, revised);
        const Scenario scenario = set_out(trial.battle, trial.map, settings);
        Dice dice("cup", 0, "");
        GameLog log;
        Game game(scenario, dice, &log);
        play(game);
        EXPECT_EQ((std::vector{log.moves[0].acts[0].modifier, log.moves[0].acts[1].modifier}), expected);
    }
}

} // namespace
} // namespace vedette::brigade
