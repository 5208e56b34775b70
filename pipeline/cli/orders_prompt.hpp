#pragma once

#include "pipeline/stages/orders/sorting.hpp"

namespace vedette {

/// Asks the umpire about each open problem in turn, and saves each answer as he gives it.
void settle_at_prompt(const OrderPhase& phase, Decisions& decisions);

} // namespace vedette
