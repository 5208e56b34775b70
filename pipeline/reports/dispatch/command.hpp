#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// Whether a piece is the reader's concern: any of a side's, or those that a player may order.
bool is_under_reader(const View& view, const Identity& piece);

/// The reader's pieces, known in full or not, in the order of `known_pieces`.
std::vector<const Identity*> command_of(const View& view);

/// Whether one of the reader's pieces has a line in his order form.
bool is_on_form(const View& view, const Piece& piece);

} // namespace vedette
