#pragma once

#include "pipeline/reports/battle/plans.hpp"

#include <string>

/// What is written on a plan, and of it. Each is of the table when so many moves had been played.
namespace vedette::story {

/// Gives it a heading, and notes that name the brigades that are not on it.
void add_words(BattlePlan& plan, const Cast& cast, int moves);

/// "Halbeck, held by the French"
std::string objective_in_key(const Cast& cast, std::size_t objective, int moves);

/// "5th to 7th hours"
std::string hours_on_arrow(const Attack& attack, int moves);

/// All that it tells, for one who cannot see it.
std::string plan_alt_text(const BattlePlan& plan, const Cast& cast);

} // namespace vedette::story
