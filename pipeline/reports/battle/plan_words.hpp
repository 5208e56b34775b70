#pragma once

#include "pipeline/reports/battle/plans.hpp"

#include <string>
#include <vector>

/// What is written on a plan, and of it. Each is of the table when so many moves had been played.
namespace vedette::story {

/// Gives it a heading, and notes that name the brigades that are not on it.
void add_words(BattlePlan& plan, const Cast& cast, int moves);

/// "Halbeck, held by the French"
std::string objective_in_key(const Cast& cast, std::size_t objective, int moves);

/// "2 Prussian Corps and Blücher, due on move 4"
std::string arrival_in_key(const Cast& cast, const std::vector<int>& generals);

/// The last of so many moves in which its brigades struck there. It must have begun.
int last_blow_of(const Cast& cast, const Attack& attack, int moves);

/// "5th–7th hour"
std::string hours_on_arrow(const Cast& cast, const Attack& attack, int moves);

/// All that it tells, for one who cannot see it.
std::string plan_alt_text(const BattlePlan& plan, const Cast& cast);

} // namespace vedette::story
