#pragma once

#include "pipeline/stages/post/sorting.hpp"

namespace vedette {

/// Notes the umpire's decision on a numbered problem; `decision.as` is a name as he typed it. Throws Failure if there
/// is no such problem, or it cannot be settled in that way. The post must be sorted again to show the result.
void settle(int number, Decision decision, const Post& post, const Evening& evening, Decisions& decisions);

/// By name or address. Throws Failure.
Player player_called(const std::string& name, const Evening& evening);

} // namespace vedette
