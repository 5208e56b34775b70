#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/model/theatre.hpp"

#include <functional>

namespace vedette {

namespace house {
struct Table;
}

/// What a result.txt says.
struct ResultFile {
    /// Nothing until it names a winner, or gives the dice.
    std::optional<BattleResult> result;
    /// It says "winner: computer".
    bool for_computer = false;
};

/// The places that a corps could be said to retreat to.
using RetreatCheck = std::function<std::vector<Place>(const PieceKey&)>;

/// Reads UTF-8 text, and reports every line that cannot be right. `stack_most` is the setting `stacking.most`.
ResultFile read_result(std::string_view text, const std::string& file, const Battle& battle, const Theatre& theatre,
                       const RetreatCheck& retreats, Diagnostics& diagnostics, int stack_most = 0);

/// A result.txt to fill in, with the casualties that each unit brought. `table` is its results table, if it has one.
std::string result_form(const Battle& battle, const Theatre& theatre, const house::Table* table = nullptr);

} // namespace vedette
