#pragma once

#include "pipeline/app/battle_odds.hpp"
#include "pipeline/app/journey.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/app/simulations.hpp"
#include "pipeline/view/view.hpp"

namespace vedette::app {

// Scripts rely on these keys: docs/scripting.md.

std::string json_of(const View& status);
std::string json_of(const SortedOrders& sorted);
std::string json_of(const Journey& journey);
std::string json_of(const BattleOdds& battle);
std::string json_of(const Simulations& simulations);

} // namespace vedette::app
