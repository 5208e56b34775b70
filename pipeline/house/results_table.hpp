#pragma once

#include "pipeline/house/agent.hpp"

namespace vedette::house {

struct Settlement {
    BattleResult result;
    /// The table's other effects, which wait until the result has been taken.
    std::vector<Deed> deeds;
    std::vector<Working> workings;
    /// How many faces each of the result's `table_dice` has.
    std::vector<int> faces;
};

/// Settles a battle by a table. The `win`s, and the losses of those who are in it, make its result. It changes nothing,
/// so every formula reads the battle and the board as they were when it was joined.
Settlement settle_by_table(const Battle& battle, const Table& table, const Board& board, Thrower& thrower);

/// Why the dice that were thrown by hand for a settlement will not do. Nothing, if they are just those that it used.
std::optional<std::string> why_not_its_dice(const Settlement& settlement, const std::vector<int>& given);

} // namespace vedette::house
