#pragma once

#include "pipeline/house/board.hpp"
#include "pipeline/model/house_state.hpp"

namespace vedette::house {

/// Whom a setting's `if` is judged for on that day, in order of key. A formation may be any piece in play.
std::vector<Subject> subjects_of(const Conditional& conditional, const Board& board);

HeldSetting held_for(const Conditional& conditional, const Subject& subject, const Board& board);

/// Those that will hold on the board's day, as far as can be told from it without dice.
std::vector<HeldSetting> foreseen_settings(const Board& board, bool only_evident);

/// Each beats any plain `<set>`, and any earlier one of these.
void impose(Settings& settings, std::span<const HeldSetting> held);

/// The settings of a day, with those whose `if` held at its dawn.
Settings settings_in_force(const Rulebook& rules, int day, std::span<const HeldSetting> held);

} // namespace vedette::house
