#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/house/board.hpp"
#include "pipeline/support/long_work.hpp"

#include <array>

namespace vedette::house {

/// What a results table is likely to make of a battle. Each pair is the attacker's and then the defender's.
struct TableOdds {
    std::array<double, 2> wins{};
    double draw = 0;
    /// The chance of each loss, in strength.
    std::array<std::map<int, double>, 2> losses;
    /// The battles that were tried to find out; 0 if every die was followed.
    int games = 0;
};

/// What is asked of the odds, and what may be spent on them.
struct Inquiry {
    /// If not, a secret table is taken to do nothing.
    bool knows_secrets = false;
    bool wants_losses = true;
    /// Once the fights that are unfinished have less than this chance between them, they are left out.
    double negligible = 0;
    /// In throws. Beyond this, `games` are tried instead.
    long most_work = 1'000'000;
    int games = 10'000;
    Job job = {};
};

/// Nothing if the battle's table is not among the board's rules, or is a secret that the asker does not know.
std::optional<TableOdds> odds_by_table(const Battle& battle, const Board& board, const Inquiry& inquiry, Dice& dice);

/// Whether the winner or the losses may depend on that fact.
bool bears_on_result(Fact fact, const Table& table, const Rules& rules);

} // namespace vedette::house
