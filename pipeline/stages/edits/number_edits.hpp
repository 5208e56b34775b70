#pragma once

#include "pipeline/stages/edits/edit.hpp"

namespace vedette {

/// Warns where an edit loses the values of one of the umpire's own numbers, or gives a start that comes too late.
void warn_of_numbers(const Edit& edit, Diagnostics& diagnostics);

} // namespace vedette
