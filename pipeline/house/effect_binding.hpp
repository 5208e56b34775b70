#pragma once

#include "pipeline/house/binding.hpp"

namespace vedette::house {

/// Binds every formula of the rules, and whatever their effects name.
void bind_all(Rules& rules, const Names& names, Diagnostics& diagnostics);

} // namespace vedette::house
