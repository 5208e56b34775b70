#pragma once

#include "pipeline/analysis/odds/odds.hpp"

namespace vedette {

/// Exact, unless the dice can fall in too many ways. The battle is on the ground where the defender's leader stands.
Odds results_table_odds(const Matching& matching, const View& view, const Sampling& sampling);

} // namespace vedette
