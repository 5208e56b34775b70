#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "tests/unit/rules/brigade/armies.hpp"

#include <benchmark/benchmark.h>

namespace vedette {
namespace {

Settings with_sequence(const char* sequence) {
    Settings settings;
    settings.set(brigade::sequence_setting, sequence);
    return settings;
}

/// Whole games of three corps and a CinC a side, each with the laying of its table, on one core and with no log.
void brigade_games(benchmark::State& state, const char* sequence) {
    const brigade::Trial trial = armies::trial_of();
    const Settings settings = with_sequence(sequence);
    Dice dice("benchmark", 0, "games");
    for ([[maybe_unused]] const auto turn : state) {
        benchmark::DoNotOptimize(play_brigade_game(trial.battle, trial.map, settings, dice, nullptr));
    }
    state.counters["games"] = benchmark::Counter(static_cast<double>(state.iterations()), benchmark::Counter::kIsRate);
}
BENCHMARK_CAPTURE(brigade_games, chips, "chips")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(brigade_games, la_bataille, "la-bataille")->Unit(benchmark::kMicrosecond);

brigade::Trial attack_on_all_arms(int brigades) {
    return brigade::trial_between(armies::force_of("French", 12'000, Arm::infantry, brigades),
                                  armies::all_arms("Prussian"), false);
}

/// The figures in docs/rules/brigade-game.md, each row from 10,000 seeded games.
void brigade_figures(benchmark::State& state, const brigade::Trial& trial, const char* sequence) {
    armies::Figures figures;
    for ([[maybe_unused]] const auto turn : state) {
        figures = armies::figures_for(trial, 10'000, with_sequence(sequence));
    }
    state.counters["attacker_wins"] = figures.wins[brigade::attackers];
    state.counters["defender_wins"] = figures.wins[brigade::defenders];
    state.counters["attacker_median_loss"] = figures.median_loss[brigade::attackers];
    state.counters["defender_median_loss"] = figures.median_loss[brigade::defenders];
    state.counters["winner_mean_loss"] = figures.winners_mean_loss;
    state.counters["loser_mean_loss"] = figures.losers_mean_loss;
}
BENCHMARK_CAPTURE(brigade_figures, equal, armies::trial_of(), "chips")->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, c_attacks_a, armies::trial_of({.quality = Rating::c}, {.quality = Rating::a}),
                  "chips")
    ->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, attacker_brings_two_casualties, armies::trial_of({.casualties = 2}), "chips")
    ->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, over_a_river, armies::trial_of({}, {}, true), "chips")->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, la_bataille, armies::trial_of(), "la-bataille")->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, three_corps_attack_one, armies::trial_of({}, {.corps = 1}), "chips")->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, brigades_thrice_the_size, armies::trial_of({}, {.size = 33}), "chips")
    ->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, three_brigades_attack_one, armies::meeting(12'000, 3, 4000, 1), "chips")
    ->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, six_half_brigades_attack_one, armies::meeting(12'000, 6, 4000, 1), "chips")
    ->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, three_brigades_attack_all_arms, attack_on_all_arms(3), "chips")->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, six_half_brigades_attack_all_arms, attack_on_all_arms(6), "chips")->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, three_brigades_attack_four_batteries,
                  brigade::trial_between(armies::force_of("French", 12'000, Arm::infantry, 3),
                                         armies::force_of("Prussian", 4000, Arm::artillery, 4), false),
                  "chips")
    ->Iterations(1);
BENCHMARK_CAPTURE(brigade_figures, ten_thousand_attack_two_hundred, armies::meeting(10'000, 1, 200, 1), "chips")
    ->Iterations(1);

} // namespace
} // namespace vedette
