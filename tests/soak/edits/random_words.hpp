#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/view/view.hpp"

// What an umpire might type, sensible or not. Each takes his own view.

namespace vedette::kit {

std::vector<std::string> random_order_lines(const View& view, Dice& dice);
/// Of any kind.
std::string random_ruling(const View& view, Dice& dice);
std::string random_result(const View& view, const Battle& battle, Dice& dice);

} // namespace vedette::kit
