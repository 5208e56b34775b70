#pragma once

#include "pipeline/house/rules.hpp"

namespace vedette::house {

/// What a `<lose>` or a `<recover>` of that amount leaves of some units. Men are rounded down, and shared out by what
/// each unit has to lose or to get back. Casualties go one at a time, to the freshest unit or from the worst hit.
void take_toll(const Effect& effect, Fraction amount, std::span<Unit> units);

} // namespace vedette::house
