#pragma once

#include "pipeline/app/formula_trial.hpp"
#include "pipeline/house/board.hpp"

namespace vedette::app {

/// To nine places.
double as_decimal(house::Fraction value);

/// By working it out for every way that its dice can fall. Nothing, if those are too many; the fewer, the more
/// `subjects` it is to be done for.
std::optional<FormulaChances> chances_of(const house::Formula& formula, const house::Scene& scene,
                                         const house::Board& board, std::size_t subjects);

} // namespace vedette::app
