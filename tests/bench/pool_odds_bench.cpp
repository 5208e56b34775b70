#include "pipeline/analysis/odds/pool_odds.hpp"

#include <benchmark/benchmark.h>

namespace vedette {
namespace {

std::vector<Combatant> corps_with_commander(const std::string& side, int foot, int horse, int guns) {
    Combatant corps{{.key = {side}, .side = {side}}};
    for (const auto& [arm, figures] : {std::pair(Arm::infantry, foot), {Arm::cavalry, horse}, {Arm::artillery, guns}}) {
        corps.units.push_back(
            {.key = {side + std::string(name_of(arm))}, .arm = arm, .full = figures, .steps = figures});
    }
    return {corps, {{.key = {side + " general"}, .name = "General", .kind = PieceKind::headquarters, .side = {side}}}};
}

/// Napoleon and the Guard against Blücher and II Corps.
void exact_odds_of_18_dice_against_15(benchmark::State& state) {
    const Matching matching{corps_with_commander("French", 6, 4, 4), corps_with_commander("Prussian", 6, 3, 2)};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(dice_pool_odds(matching, {}, {}));
    }
}
BENCHMARK(exact_odds_of_18_dice_against_15)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace vedette
