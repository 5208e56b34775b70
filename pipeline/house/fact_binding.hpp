#pragma once

#include "pipeline/house/binding.hpp"
#include "pipeline/house/vocabulary.hpp"

namespace vedette::house {

/// What a name in a formula asks, with whatever is in its brackets. Throws formula::Mistake.
Query query_for(const formula::Syntax& name, const Who& whose, const Rules& rules, const Names& names);

/// The folded words for which `is` holds of a piece.
std::vector<std::string> words_for(const Piece& piece);

} // namespace vedette::house
