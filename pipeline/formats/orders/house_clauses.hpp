#pragma once

#include "pipeline/formats/orders/draft.hpp"

// Reading the umpire's own orders. Their `if` is never looked at, since the answer would let a player probe.

namespace vedette::orders {

/// The folded token that comes next, with whatever its order takes, as the order of the draft's formations. Throws
/// Unclear.
void read_house_order(Cursor& cursor, Draft& draft, const Scene& scene);

/// Throws Unclear if the draft's house order lacks its place, or is not for such a piece.
void check_house_order(const Draft& draft, const Piece& piece, const View& view);

/// Words that have a side's order in them, as a draft with no subject. It has no `clauses` if they are a line of the
/// order form that was left blank.
Draft read_side_order(Tokens words, const Scene& scene);

} // namespace vedette::orders
