#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/model/house_state.hpp"
#include "pipeline/model/ruling.hpp"

#include <map>

namespace vedette {

/// What one file of the journal does.
enum class EntryKind { start, move, fight, leave_open, night, ruling };
constexpr auto names_of(EntryKind /*value*/) {
    return std::array{"start", "move", "fight", "leave-open", "night", "ruling"};
}

/// All that comes from outside the rules. The journal keeps it, so that any stage can be played again.
struct Inputs {
    EntryKind kind = EntryKind::move;
    DayOrders orders;
    std::map<BattleId, BattleResult> results;
    std::vector<BattleId> for_computer;
    std::optional<Ruling> ruling;
    /// Dice that the umpire threw for initiative or command.
    std::vector<TurnRoll> rolls;
    /// The marching stops when a turn is over.
    bool one_turn = false;
    std::vector<GivenDice> given_dice;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        DayOrders::fields(self.orders, field);
        field("result", self.results);
        field("for-computer", self.for_computer);
        field("ruling", self.ruling);
        field("roll", self.rolls);
        field("one-turn", self.one_turn);
        field("given-dice", self.given_dice);
    }
};

} // namespace vedette
