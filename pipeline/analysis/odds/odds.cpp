#include "pipeline/analysis/odds/odds.hpp"

#include "pipeline/analysis/odds/pool_odds.hpp"
#include "pipeline/analysis/odds/results_table_odds.hpp"
#include "pipeline/rules/combat/brigade/trials.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/sampling.hpp"

#include <algorithm>

namespace vedette {
namespace {

Odds brigade_game_odds(const Matching& matching, const Settings& settings, const Sampling& sampling) {
    const brigade::Trial trial = brigade::trial_between(matching.attackers, matching.defenders, matching.river);
    const std::vector<brigade::Sample> samples = brigade::sample_games(
        brigade::set_out(trial.battle, trial.map, settings), sampling.games, "odds", sampling.threads, sampling.job);
    const auto share_won_by = [&](std::optional<brigade::Camp> camp) {
        return static_cast<double>(std::ranges::count(samples, camp, &brigade::Sample::winner)) / sampling.games;
    };
    const auto prospects_of = [&](brigade::Camp camp) {
        Prospects prospects{share_won_by(camp)};
        for (const brigade::Sample& sample : samples) {
            ++prospects.losses[sample.losses.at(camp)];
        }
        for (auto& [loss, games] : prospects.losses) {
            games /= sampling.games;
        }
        return prospects;
    };
    return {prospects_of(brigade::attackers), prospects_of(brigade::defenders), share_won_by(std::nullopt),
            sampling.games};
}

} // namespace

double Prospects::mean_loss() const {
    double mean = 0;
    for (const auto& [loss, chance] : losses) {
        mean += loss * chance;
    }
    return mean;
}

double Odds::margin_of_error() const {
    if (games == 0) {
        return 0;
    }
    return std::max(
        {margin_of_share(attacker.wins, games), margin_of_share(defender.wins, games), margin_of_share(draw, games)});
}

Odds odds_of(const Matching& matching, const View& view, const Sampling& sampling) {
    const Settings& settings = view.settings;
    switch (settings.get(setting::combat)) {
    case CombatPart::dice_pool: return dice_pool_odds(matching, settings, sampling);
    case CombatPart::results_table: return results_table_odds(matching, view, sampling);
    case CombatPart::brigade_game: break;
    }
    return brigade_game_odds(matching, settings, sampling);
}

} // namespace vedette
