#pragma once

#include "pipeline/formats/orders/sentence.hpp"

// What is asked of a sentence once all its words have been read.

namespace vedette::orders {

/// Throws Unclear if fewer standing instructions and detachments were read than the words have, or if
/// their house order was not.
void check_folded_clauses(Tokens tokens, int read, const Order& order);

/// Casts doubt on a sentence that may be for a detachment, or for the formation before it, and not for its subject.
void doubt_the_subject(Tokens tokens, const Background& background, Sentence& sentence);

} // namespace vedette::orders
