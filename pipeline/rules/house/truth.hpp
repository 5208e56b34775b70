#pragma once

#include "pipeline/house/reckoner.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// The game as house rules see it, which is as it truly is. The game must outlast it.
house::Board board_over(const Game& game);

/// The dice that were supplied for a rule, an order or a table, and that subject.
std::span<const int> dice_given_for(const Game& game, std::string_view name, std::string_view subject);

} // namespace vedette
