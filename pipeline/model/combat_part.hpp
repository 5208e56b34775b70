#pragma once

#include <array>

namespace vedette {

/// How a battle is fought. Each layer has one switch over this, so the compiler lists what a new part needs.
enum class CombatPart { brigade_game, dice_pool, results_table };
constexpr auto names_of(CombatPart /*value*/) {
    return std::array{"brigade-game", "dice-pool", "results-table"};
}

} // namespace vedette
