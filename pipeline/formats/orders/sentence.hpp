#pragma once

#include "pipeline/formats/orders/draft.hpp"

namespace vedette::orders {

/// What one sentence says.
struct Sentence {
    /// Never empty. If it cannot be read there is one, with a fault.
    std::vector<Draft> drafts;
    /// Whether the first is the draft that was open, carried further.
    bool continues = false;
    bool readable = true;
};

/// `open` is the order that the sentence may add to, and `implied` the piece that it is for if it names none; either
/// may be null. The drafts' words and lines are left for the caller to set.
Sentence read_sentence(Tokens tokens, const Draft* open, const Piece* implied, const Scene& scene);

} // namespace vedette::orders
