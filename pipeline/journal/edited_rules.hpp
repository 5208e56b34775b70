#pragma once

#include "pipeline/model/campaign.hpp"
#include "pipeline/model/position.hpp"

namespace vedette {

/// Fits what house rules have kept to a new version of them. Numbers that are in play keep their values, whatever their
/// starts now are. The values, cards and orders of what is gone are forgotten. The position is on the new map.
void fit_to_house_rules(Position& position, const Campaign& before, const Campaign& after);

/// Everyone in play who has a number of that level; of places, the towns and those that can be held.
std::vector<Owner> owners_in_play(Level level, const Position& position, const Theatre& theatre);

} // namespace vedette
