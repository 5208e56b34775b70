#pragma once

#include "pipeline/stages/play/desk.hpp"

namespace vedette {

/// "dice/day-4-turn-1.txt"
std::string dice_file_of(int day, int turn);

/// The dice for initiative or command that the umpire has written down for the day's turns still to come.
std::vector<TurnRoll> gather_turn_rolls(Desk& desk, Diagnostics& diagnostics);

/// If the next turn waits for dice, its file is given a form to fill in when the desk commits.
void ask_for_turn_rolls(Desk& desk);

} // namespace vedette
