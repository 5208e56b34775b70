#pragma once

#include "pipeline/app/simulations.hpp"

namespace vedette {

/// One run, or two side by side.
void tell_simulations(const app::Simulations& simulations);

} // namespace vedette
