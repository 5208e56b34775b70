#pragma once

#include "pipeline/rules/combat/pool/pool.hpp"

#include <functional>

namespace vedette {

/// Gives the next die.
using DieSource = std::function<int()>;

/// Puts a force's commanders at hazard so many times. Each falls on the first of them who is still there, and takes
/// any points off his command. With no commander, no die is thrown.
std::vector<HazardRoll> roll_hazards(Force& force, int hazards, bool beaten, const Settings& settings,
                                     const DieSource& die);

} // namespace vedette
