#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// The dice that begin a turn: the campaign's own, or those that the umpire has thrown.
class TurnDice {
public:
    TurnDice(const Game& game, int turn, std::span<const TurnRoll> by_hand)
        : game_(game), turn_(turn), by_hand_(by_hand) {}

    int turn() const { return turn_; }
    /// With the bonus. Where the umpire has yet to throw it, it is `wanted`, and its value means nothing.
    int roll(const std::string& who, int bonus = 0);

    const std::vector<TurnRoll>& rolls() const { return rolls_; }
    const std::vector<TurnRoll>& wanted() const { return wanted_; }

private:
    const Game& game_;
    int turn_;
    std::span<const TurnRoll> by_hand_;
    std::vector<TurnRoll> rolls_;
    std::vector<TurnRoll> wanted_;
};

} // namespace vedette
