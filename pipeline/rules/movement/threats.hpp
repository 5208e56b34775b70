#pragma once

#include "pipeline/rules/movement/intentions.hpp"

namespace vedette {

/// An attacker who is near enough to an enemy to bring him to battle.
struct Threat {
    Marcher* attacker;
    Marcher* defender;
};

/// Between corps that are in no battle yet, in the order of the defender's place, and then the nearest attacker first.
std::vector<Threat> find_threats(const Game& game, const Occupancy& occupancy, Marchers& marchers);

/// Each threatened corps that declines battle wishes for a step away, or is cornered.
void plan_withdrawals(const Game& game, const Occupancy& occupancy, Intentions& intentions,
                      const std::vector<Threat>& threats);

} // namespace vedette
