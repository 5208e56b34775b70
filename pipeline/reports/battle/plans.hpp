#pragma once

#include "pipeline/reports/battle/cast.hpp"
#include "renderers/plan/plan.hpp"

namespace vedette::story {

/// The whole table before the first move, with the boards' numbers and the ways by which late corps come on.
plan::Plan plan_of_start(const Cast& cast, std::string title);

/// The part of the table where the troops are, when so many moves had been played.
plan::Plan plan_after(const Cast& cast, int moves, std::string title);

/// What marks a brigade on a plan: its number, or else its initials.
std::string block_label(const Unit& unit);

} // namespace vedette::story
