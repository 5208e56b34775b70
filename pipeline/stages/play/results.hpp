#pragma once

#include "pipeline/stages/play/transaction.hpp"

namespace vedette {

/// The umpire's say on who fights the battles that have no result. Battles are named by id or by town.
struct FightChoices {
    bool all_by_computer = false;
    std::vector<std::string> by_computer;
    std::vector<std::string> on_table;
};

/// "battles/4-colbitz/result.txt"
std::string result_file_of(const BattleId& battle);

/// The results that are in for the open battles, and the battles that go to the computer. Each of the rest is given a
/// result.txt to fill in when the transaction commits.
Inputs gather_results(Transaction& transaction, const FightChoices& choices, Diagnostics& diagnostics);

} // namespace vedette
