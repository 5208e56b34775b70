#pragma once

#include "pipeline/analysis/odds/odds.hpp"

namespace vedette {

/// The odds are exact while neither side has more dice than this.
inline constexpr int most_dice_worked_out = 40;

/// From the same dice counts, hit table and hazard rules that fight the battle.
Odds dice_pool_odds(const Matching& matching, const Settings& settings, const Sampling& sampling);

/// The battle that the odds are of, with its pools.
Battle battle_between(const Matching& matching, const Settings& settings);

} // namespace vedette
