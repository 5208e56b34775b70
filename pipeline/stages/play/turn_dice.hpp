#pragma once

#include "pipeline/stages/play/transaction.hpp"

namespace vedette {

/// "dice/day-4-turn-1.txt"
std::string dice_file_of(int day, int turn);

/// The dice for initiative or command that the umpire has written down for the day's turns still to come.
std::vector<TurnRoll> gather_turn_rolls(Transaction& transaction, Diagnostics& diagnostics);

/// If the next turn waits for dice, its file is given a form to fill in when the transaction commits.
void ask_for_turn_rolls(Transaction& transaction);

} // namespace vedette
