#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Who acts in the turn that is beginning, in order.
std::vector<Activation> deal_turn(const Game& game);

} // namespace vedette
