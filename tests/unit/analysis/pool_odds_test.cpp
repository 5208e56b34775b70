#include "pipeline/analysis/odds/pool_odds.hpp"
#include "pipeline/rules/combat/pool/fight.hpp"
#include "pipeline/rules/combat/pool/settings.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace vedette {
namespace {

Force troops(const std::string& side, int foot, int horse, int guns, bool commander = false) {
    Force force{{{.key = {side}, .side = {side}}}};
    for (const auto& [arm, figures] : {std::pair(Arm::infantry, foot), {Arm::cavalry, horse}, {Arm::artillery, guns}}) {
        if (figures > 0) {
            force.front().units.push_back(
                {.key = {side + std::string(name_of(arm))}, .arm = arm, .full = figures, .steps = figures});
        }
    }
    if (commander) {
        force.push_back(
            {{.key = {side + " general"}, .name = "General", .kind = PieceKind::headquarters, .side = {side}}});
    }
    return force;
}

void expect_odds(const Matching& matching, const std::array<double, 5>& table) {
    constexpr double six_places = 0.5e-6;
    const Odds odds = dice_pool_odds(matching, {}, {});
    EXPECT_EQ(odds.games, 0);
    EXPECT_NEAR(odds.attacker.wins, table[0], six_places);
    EXPECT_NEAR(odds.draw, table[1], six_places);
    EXPECT_NEAR(odds.defender.wins, table[2], six_places);
    EXPECT_NEAR(odds.attacker.mean_loss(), table[3], six_places);
    EXPECT_NEAR(odds.defender.mean_loss(), table[4], six_places);
}

TEST(PoolOdds, MatchTheWorkedTable) {
    expect_odds({troops("A", 4, 2, 1), troops("D", 5, 1, 2, true)}, {0.071452, 0.121908, 0.806641, 4.058002, 2.567626});
    expect_odds({troops("A", 5, 1, 2), troops("D", 5, 0, 2, true)}, {0.390515, 0.231940, 0.377545, 2.828815, 2.830982});
    expect_odds({troops("A", 0, 2, 0), troops("D", 4, 0, 2)}, {0.049734, 0.270374, 0.679891, 1.464961, 0.586028});
}

/// Every throw of both pools, and of two dice for the defender's commander, through the code that fights battles.
Odds by_brute_force(Battle battle, const Settings& settings) {
    const int attacking = battle.pools.front().dice();
    const int all = attacking + battle.pools.back().dice() + 2;
    const auto throws = static_cast<int>(std::lround(std::pow(6, all)));
    Odds odds{.defender = {.loses_commander = 0}};
    Dice unused("", 0, "");
    for (int count = 0; count < throws; ++count) {
        Faces faces;
        for (int digits = count; std::ssize(faces) < all; digits /= 6) {
            faces.push_back(digits % 6 + 1);
        }
        battle.result =
            fight_with_dice(battle, settings,
                            {{{"A"}, {faces.begin(), faces.begin() + attacking}},
                             {{"D"}, {faces.begin() + attacking, faces.end() - 2}, {faces.end() - 2, faces.end()}}},
                            unused);
        const double share = 1.0 / throws;
        const auto& winner = battle.result->winner;
        (!winner ? odds.draw : (winner->text == "A" ? odds.attacker : odds.defender).wins) += share;
        odds.attacker.losses[battle.losses(battle.combatant({"A"}))] += share;
        odds.defender.losses[battle.losses(battle.combatant({"D"}))] += share;
        *odds.defender.loses_commander +=
            std::ranges::any_of(battle.result->throws.front().hazards, &HazardRoll::lost) ? share : 0;
    }
    return odds;
}

class SmallPools : public testing::TestWithParam<std::string> {};

TEST_P(SmallPools, EqualBruteForceThroughTheCombatCode) {
    Settings settings;
    settings.set(setting::hazard, GetParam());
    settings.set(setting::arm_dice, "0");
    settings.set(setting::commander_dice, "0");
    Matching matching{troops("A", 1, 1, 0), troops("D", 1, 0, 1, true)};
    if (GetParam() == "points") {
        settings.set(setting::hits_infantry, "4 5");
        matching.defenders.back().units.push_back({.key = {"command"}, .arm = Arm::command, .full = 3, .steps = 3});
    }
    const Odds exact = dice_pool_odds(matching, settings, {});
    const Odds tried = by_brute_force(battle_between(matching, settings), settings);
    constexpr double rounding = 1e-9;
    EXPECT_NEAR(exact.attacker.wins, tried.attacker.wins, rounding);
    EXPECT_NEAR(exact.draw, tried.draw, rounding);
    EXPECT_NEAR(exact.defender.wins, tried.defender.wins, rounding);
    EXPECT_NEAR(exact.attacker.mean_loss(), tried.attacker.mean_loss(), rounding);
    EXPECT_NEAR(exact.defender.mean_loss(), tried.defender.mean_loss(), rounding);
    EXPECT_NEAR(exact.defender.loses_commander.value(), tried.defender.loses_commander.value(), rounding);
    EXPECT_FALSE(exact.attacker.loses_commander);
}

INSTANTIATE_TEST_SUITE_P(PoolOdds, SmallPools, testing::Values("one-die", "two-dice", "points"),
                         [](const auto& each) { return each.param.substr(0, 3); });

TEST(PoolOdds, AreSampledWhenThereAreTooManyDice) {
    const Odds exact = dice_pool_odds({troops("A", most_dice_worked_out - 1, 0, 0), troops("D", 30, 0, 0)}, {}, {2000});
    const Odds sampled = dice_pool_odds({troops("A", most_dice_worked_out, 0, 0), troops("D", 30, 0, 0)}, {}, {2000});
    EXPECT_EQ(exact.games, 0);
    EXPECT_EQ(sampled.games, 2000);
    EXPECT_NEAR(sampled.attacker.wins, exact.attacker.wins, 0.06);
    EXPECT_NEAR(sampled.attacker.wins + sampled.draw + sampled.defender.wins, 1, 1e-9);
}

} // namespace
} // namespace vedette
