#include "pipeline/model/measure_setting.hpp"
#include "pipeline/rules/combat/brigade/game.hpp"
#include "pipeline/rules/combat/brigade/melee.hpp"
#include "pipeline/rules/combat/brigade/morale.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/unit/rules/brigade/armies.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace vedette::brigade {
namespace {

Brigade of_size(int men, Arm arm = Arm::infantry, int casualties = 0) {
    return brigade_for({.arm = arm, .full = men, .casualties = casualties}, Rules(Settings{}));
}

TEST(BrigadeSize, CountsInFireAndMeleeByItsTable) {
    const Rules rules{Settings{}};
    const Brigade small = of_size(1000);
    // The faces on which the larger's skirmishers and the smaller's volley hit, and the larger's score in melee.
    const auto against = [&](int men) {
        const Brigade large = of_size(men);
        EXPECT_EQ(melee_score(rules, small, large, false), 0);
        return std::array{musket_chance(rules, large, small, false).sixths(),
                          musket_chance(rules, small, large, true).sixths(), melee_score(rules, large, small, false)};
    };
    EXPECT_EQ(against(1249), (std::array{3, 4, 0}));
    EXPECT_EQ(against(1250), (std::array{4, 4, 0}));
    EXPECT_EQ(against(1500), (std::array{4, 3, 1}));
    EXPECT_EQ(against(2000), (std::array{5, 2, 2}));
    EXPECT_EQ(against(3000), (std::array{6, 2, 3}));
    EXPECT_EQ(against(5000), (std::array{6, 1, 4}));
    EXPECT_EQ(against(10'000), (std::array{6, 0, 5}));
    EXPECT_EQ(gun_chance(rules, of_size(180, Arm::artillery), of_size(4000), false).sixths(), 1);
    EXPECT_EQ(charge_chance(rules, of_size(1000, Arm::artillery), of_size(500, Arm::cavalry), false).modifier, 2);
}

TEST(BrigadeSize, ChangesNoTableForPublishedBrigadesHoweverWorn) {
    const Rules rules{Settings{}};
    for (int casualties = 0; casualties < 10; ++casualties) {
        const std::array all{of_size(4000, Arm::infantry, casualties), of_size(1000, Arm::cavalry, casualties),
                             of_size(1000, Arm::artillery, casualties)};
        for (const Brigade& worn : all) {
            const Brigade fresh = of_size(4000);
            EXPECT_EQ(musket_chance(rules, fresh, worn, true).modifier, 0);
            EXPECT_EQ(gun_chance(rules, worn, fresh, true).modifier, -casualties);
            EXPECT_EQ(melee_score(rules, fresh, worn, false), 0);
        }
    }
}

TEST(BrigadeSize, IsInFiguresWhereTheCampaignCountsThem) {
    Settings settings;
    settings.set(setting::measure, "figures");
    const Rules rules(settings);
    const auto figures = [&](int count, Arm arm) { return brigade_for({.arm = arm, .full = count}, rules); };
    EXPECT_EQ(size_bonus(rules, figures(4, Arm::cavalry), figures(8, Arm::infantry)), 0);
    EXPECT_EQ(size_bonus(rules, figures(16, Arm::infantry), figures(4, Arm::cavalry)), 2);
    EXPECT_EQ(size_bonus(rules, figures(8, Arm::infantry), figures(1, Arm::artillery)), 0)
        << "guns, and not their crew";
    EXPECT_EQ(size_bonus(rules, figures(2, Arm::artillery), figures(8, Arm::infantry)), 2);
}

TEST(BrigadeSize, IsTakenBeforeCasualtiesWhateverAUnitsSteps) {
    const Rules rules{Settings{}};
    for (const int steps : {3, 4, 7, 12, 4000}) {
        const Brigade worn = brigade_for({.full = 4000, .steps = steps, .casualties = steps - 1}, rules);
        EXPECT_EQ(worn.full, 4000) << steps;
        EXPECT_EQ(musket_chance(rules, of_size(4000), worn, true).modifier, 0) << steps;
    }
}

/// Two forces, whose brigades a test puts where it likes. Their one objective is a farm.
class Standoff {
public:
    explicit Standoff(const Trial& trial) : scenario_(set_out(trial.battle, trial.map, {})) {
        game.move = 1;
        log.moves.emplace_back();
    }

    void post(Camp camp, std::size_t brigades) {
        for (Brigade& each : game.army(camp).first(brigades)) {
            game.put(each, game.table.objectives.at(0).at);
        }
    }
    void put_to_rout(Camp camp, std::size_t brigades, int casualties) {
        for (Brigade& each : game.army(camp).last(brigades)) {
            each.condition = Condition::routed;
            each.casualties = casualties;
        }
    }
    Tenure tenure() const { return game.tenure(game.table.objectives.at(0)); }
    std::pair<std::optional<Camp>, Decider> verdict() {
        const Ending ending = judge(game);
        return {ending.winner, ending.decider};
    }

private:
    Scenario scenario_;
    Dice dice_{"standoff", 0, ""};

public:
    GameLog log;
    Game game{scenario_, dice_, &log};
};

TEST(BrigadeSize, SteadiesABrigadeThatASmallerOneHits) {
    Standoff field(armies::meeting(12'000, 1, 4000, 1));
    test_morale(field.game, field.game.numbered(1), 2);
    test_morale(field.game, field.game.numbered(2), 1);
    std::vector<int> modifiers;
    for (const Act& act : field.log.moves.back().acts) {
        if (act.deed == Deed::morale) {
            modifiers.push_back(act.modifier);
        }
    }
    EXPECT_THAT(modifiers, testing::ElementsAre(4, 1)) << "each has its general by it";
}

TEST(BrigadeSize, CountsInFormingSquare) {
    const auto modifier_against = [](int horse) {
        Standoff field(
            trial_between(armies::force_of("French", horse, Arm::cavalry), armies::force_of("Prussian", 4000), false));
        charge(field.game, field.game.numbered(1), field.game.numbered(2));
        return find_by(field.log.moves.back().acts, &Act::deed, Deed::forms_square)->modifier;
    };
    EXPECT_EQ(modifier_against(1000), 1) << "its general is by it";
    EXPECT_EQ(modifier_against(500), 3);
    EXPECT_EQ(modifier_against(2000), 1);
}

TEST(BrigadeSize, GroundIsHeldByMoreThanTwiceTheMen) {
    Standoff field(armies::meeting(12'000, 3, 4000, 1));
    EXPECT_EQ(field.tenure(), Tenure::nobody);
    field.post(defenders, 1);
    EXPECT_EQ(field.tenure(), Tenure::defender);
    field.post(attackers, 2);
    EXPECT_EQ(field.tenure(), Tenure::contested);
    field.game.army(defenders)[0].casualties = 1;
    EXPECT_EQ(field.tenure(), Tenure::attacker);
}

TEST(BrigadeSize, DragoonsDoNotContestBuildingsWithAsManyInfantry) {
    Standoff field(
        trial_between(armies::force_of("French", 1650, Arm::cavalry), armies::force_of("Spanish", 1650), false));
    field.post(attackers, 1);
    EXPECT_EQ(field.tenure(), Tenure::attacker);
    field.post(defenders, 1);
    EXPECT_EQ(field.tenure(), Tenure::defender);
}

TEST(BrigadeSize, OneRoutDoesNotBreakATieButAFifthOfTheArmyDoes) {
    Standoff field(armies::meeting(32'000, 8, 32'000, 8));
    field.put_to_rout(attackers, 1, 0);
    EXPECT_EQ(field.verdict(), std::pair(std::optional<Camp>(), Decider::nothing));
    field.put_to_rout(attackers, 2, 0);
    field.put_to_rout(defenders, 1, 0);
    EXPECT_EQ(field.verdict(), std::pair(std::optional(defenders), Decider::routs));
    field.put_to_rout(attackers, 3, 0);
    field.put_to_rout(defenders, 2, 0);
    EXPECT_EQ(field.verdict(), std::pair(std::optional<Camp>(), Decider::nothing));
}

TEST(BrigadeSize, TwiceTheMenWinATieAndAreNotDrivenOffUntilTheyHaveLostTheirLead) {
    Standoff field(armies::meeting(22'000, 5, 10'000, 2));
    EXPECT_EQ(field.verdict(), std::pair(std::optional(attackers), Decider::numbers));
    field.post(defenders, 1);
    EXPECT_EQ(field.verdict(), std::pair(std::optional<Camp>(), Decider::numbers));
    field.put_to_rout(attackers, 2, 3);
    EXPECT_EQ(field.verdict(), std::pair(std::optional(defenders), Decider::objectives));
}

TEST(BrigadeSize, FiveToTwoWinTheFieldWithoutItsObjectivesWhileMoreOfThemStand) {
    Standoff field(armies::meeting(31'850, 7, 9250, 2));
    field.post(defenders, 1);
    field.put_to_rout(attackers, 4, 1);
    EXPECT_EQ(field.verdict(), std::pair(std::optional(attackers), Decider::numbers));
    field.put_to_rout(attackers, 5, 1);
    EXPECT_EQ(field.verdict(), std::pair(std::optional<Camp>(), Decider::numbers));
    field.put_to_rout(attackers, 7, 1);
    EXPECT_EQ(field.verdict(), std::pair(std::optional(defenders), Decider::collapse));
}

TEST(BrigadeSize, NumbersAloneCarryNeitherARiverNorWalls) {
    Trial walled = armies::meeting(31'850, 7, 9250, 2);
    walled.map.towns.push_back({"Burg", walled.battle.combatant(walled.battle.defender).at, TownSize::city, true});
    for (const Trial& trial : {walled, armies::trial_of({}, {.corps = 1}, true)}) {
        Standoff field(trial);
        field.post(defenders, 1);
        EXPECT_EQ(field.verdict(), std::pair(std::optional<Camp>(), Decider::numbers));
    }
}

/// Checks the wins and defeats of the stronger army, in per cent, both in attack and in defence.
void expect_to_win(const std::function<std::vector<Combatant>(const std::string&, bool)>& army, double wins,
                   double defeats, int quick_games = 300) {
    const int games = std::getenv("VEDETTE_SOAK") != nullptr ? 10'000 : quick_games;
    for (const Camp stronger : {attackers, defenders}) {
        const armies::Figures figures = armies::figures_for(
            trial_between(army("French", stronger == attackers), army("Prussian", stronger == defenders), false),
            games);
        EXPECT_GT(figures.wins.at(stronger), wins) << "as camp " << stronger;
        EXPECT_LT(figures.wins.at(other(stronger)), defeats) << "as camp " << stronger;
    }
}

TEST(BrigadeSize, TenThousandMenBeatTwoHundred) {
    for (const Arm arm : {Arm::infantry, Arm::cavalry, Arm::artillery}) {
        for (const int brigades : {1, 4}) {
            SCOPED_TRACE(std::string(name_of(arm)) + " against " + std::to_string(brigades));
            expect_to_win(
                [&](const std::string& side, bool stronger) {
                    return stronger ? armies::force_of(side, 10'000, Arm::infantry, brigades)
                                    : armies::force_of(side, 200, arm);
                },
                99, 1);
        }
    }
}

TEST(BrigadeSize, ThreeTimesTheMenWinInCorpsOrInBrigadesOfOneArm) {
    using armies::Muster;
    const std::vector<std::pair<Muster, Muster>> musters{
        {{}, {.corps = 1}},
        {{.corps = 6}, {.corps = 2}},
        {{.size = 150}, {.size = 50}},
        {{.corps = 1, .chief = false, .divisions = 3}, {.corps = 1, .chief = false}},
        {{.corps = 1, .size = 450}, {.size = 50}},
    };
    for (std::size_t index = 0; index < musters.size(); ++index) {
        SCOPED_TRACE(index);
        expect_to_win(
            [&](const std::string& side, bool stronger) {
                return armies::army_of(side, stronger ? musters[index].first : musters[index].second);
            },
            85, 2);
    }
    for (const auto& formed :
         {std::pair{1, Arm::infantry}, {3, Arm::infantry}, {6, Arm::infantry}, {12, Arm::cavalry}}) {
        SCOPED_TRACE(std::to_string(formed.first) + " against one");
        expect_to_win(
            [&](const std::string& side, bool stronger) {
                return stronger ? armies::force_of(side, 12'000, formed.second, formed.first)
                                : armies::force_of(side, 4000);
            },
            85, 2);
    }
}

/// By the published tables those horse and guns are each a match for 4,000 foot.
TEST(BrigadeSize, ThreeTimesTheMenAllOnFootBeatAllArms) {
    for (const int brigades : {2, 3, 4, 6}) {
        SCOPED_TRACE(brigades);
        expect_to_win(
            [&](const std::string& side, bool stronger) {
                return stronger ? armies::force_of(side, 12'000, Arm::infantry, brigades) : armies::all_arms(side);
            },
            85, 2, 2000);
    }
}

TEST(BrigadeSize, ThreeTimesTheMenWithOnlyHorseOrOnlyGunsBeatAllArms) {
    for (const Arm arm : {Arm::cavalry, Arm::artillery}) {
        SCOPED_TRACE(name_of(arm));
        expect_to_win(
            [&](const std::string& side, bool stronger) {
                std::vector<Combatant> force = armies::force_of(side, 11'000, Arm::infantry, 3);
                force[0].units.push_back({.key = {side + " 4"}, .name = "Other arm", .arm = arm, .full = 1000});
                return stronger ? force : armies::all_arms(side);
            },
            85, 2, 2000);
    }
}

TEST(BrigadeSize, LaBatailleHasChitsEnoughForALargeArmy) {
    Settings settings;
    settings.set(sequence_setting, "la-bataille");
    EXPECT_GT(armies::figures_for(armies::trial_of({.corps = 9}), 100, settings).wins[attackers], 85);
}

} // namespace
} // namespace vedette::brigade
