#pragma once

#include "pipeline/reports/battle/cast.hpp"
#include "renderers/plan/plan.hpp"

#include <string>
#include <utility>
#include <vector>

namespace vedette::story {

/// Why a brigade is not on a plan.
enum class Absence { left, yet_to_come, out_of_frame };

/// A plan, and what it tells.
struct BattlePlan {
    plan::Plan drawn;
    /// Each stand of the log that is a brigade is either a block or one of these, and the plan's notes name these.
    std::vector<std::pair<int, Absence>> absent;
    /// Those that have arrows, the weightiest first.
    std::vector<const Attack*> attacks;
};

/// The table when so many moves had been played. The first and last plans take in everyone who is on it. One between
/// them closes in on that move's fighting, if that is in one part of the field.
BattlePlan plan_after(const Cast& cast, int moves);

/// The whole table before the first move, for laying it out.
plan::Plan plan_of_table(const Cast& cast);

} // namespace vedette::story
