#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// What the reader must see to before he writes tomorrow's orders, the most pressing first.
std::vector<std::string> warnings_of(const View& view);

/// If the piece, which is on the map, is too far off for the reader's orders to reach it: its headquarters. Else null.
const Piece* headquarters_out_of_range(const View& view, const Piece& piece);

/// For each of his corps that is in contact: with whom, and what it will do unless he says otherwise.
std::vector<std::string> contacts_of(const View& view);

} // namespace vedette
