#pragma once

#include "pipeline/stages/orders/sorting.hpp"

namespace vedette {

/// Notes the umpire's decision on a numbered problem; `decision.as` is a name as he typed it. Throws Failure if there
/// is no such problem, or it cannot be settled in that way. The post must be sorted again to show the result.
void settle(int number, Decision decision, const Inbox& inbox, const OrderPhase& phase, Decisions& decisions);

} // namespace vedette
