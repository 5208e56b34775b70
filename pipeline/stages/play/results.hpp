#pragma once

#include "pipeline/model/requests/play.hpp"
#include "pipeline/stages/play/transaction.hpp"

namespace vedette {

/// "battles/4-colbitz/result.txt"
std::string result_file_of(const BattleId& battle);

/// The results that are in for the open battles, and the battles that go to the computer. Each of the rest is given a
/// result.txt to fill in when the transaction commits.
Inputs gather_results(Transaction& transaction, const FightChoices& choices, Diagnostics& diagnostics);

} // namespace vedette
