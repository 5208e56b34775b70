#pragma once

#include "pipeline/stages/post/sorting.hpp"

namespace vedette {

/// Asks the umpire about each open problem in turn, and saves each answer as he gives it.
void settle_at_prompt(const Evening& evening, Decisions& decisions);

} // namespace vedette
