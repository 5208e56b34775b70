#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/model/game_log.hpp"

namespace vedette::story {

/// A stand that has `left` ran off the table, and does not come back.
enum class OnTable { not_yet, yes, left };

/// How a stand is, at one moment of the game.
struct Standing {
    Spot at;
    OnTable on_table = OnTable::yes;
    /// On its marker, with those that it brought.
    int casualties = 0;
    Morale morale = Morale::formed;
    bool in_square = false;
};

/// The table at one moment, got by following the log. No rule is applied and no die thrown.
class Replay {
public:
    /// Before the first move.
    Replay(const Battle& battle, const GameLog& log);

    void begin_move(int number);
    void follow(const Act& act);
    const Standing& operator[](int number) const { return stands_.at(static_cast<std::size_t>(number - 1)); }

private:
    void see_if_on(std::size_t index);

    const Table* table_;
    std::vector<Standing> stands_;
    /// The move on which each stand's corps comes up.
    std::vector<int> due_;
    int move_ = 1;
};

/// A brigade's unit, as it came to the battle.
const Unit& unit_of(const Battle& battle, const Stand& stand);

/// Each objective when so many moves had been played.
const std::vector<Tenure>& tenures_after(const GameLog& log, int moves);

} // namespace vedette::story
