#pragma once

#include "pipeline/rules/game.hpp"

// A tail is a piece of its own for as long as it lasts. Its figures are lent to it, and stand among its corps's
// casualties meanwhile, so a corps and its tail together never change in strength by parting or joining.

namespace vedette {

/// Null if the corps is closed up.
Piece* tail_of(const Game& game, const Piece& corps);

/// How many figures of each of these units stay behind: one of each arm, and then from the largest, foot if level,
/// until the head is down to `head`. None if it is no larger than that.
std::vector<int> figures_in_tail(std::span<const Unit> units, int head);

/// Leaves a tail, if the corps is long enough. Says whether it did.
bool string_out(const Game& game, Piece& corps, Place behind);

/// Puts a tail's figures back in the units that lent them, and says how many.
int take_back_figures(std::vector<Unit>& head, const std::vector<Unit>& tail);

/// The tail, if any, joins the head. Says whether there was one.
bool gather_tail(const Game& game, Piece& corps);
/// The same, with its event.
void close_up(const Game& game, Piece& corps);

/// After a ruling: a tail that no longer follows its head joins it, or shares its fate.
void mend_columns(const Game& game);

/// The head's units as they come to a fight, without the figures that are in the tail.
std::vector<Unit> units_at_head(const Game& game, const Piece& corps);

} // namespace vedette
