#pragma once

#include "pipeline/formats/orders/addressee.hpp"

namespace vedette::orders {

/// What one sentence says to one formation, or to several together.
struct Sentence {
    /// With its fault or its doubt, if it has one. Its words and line are left for the caller to set.
    Draft draft;
    /// Whether that is the draft that was open, carried further.
    bool continues = false;
    /// Whether every word of this sentence was read or is harmless, whatever was wrong with the draft before it.
    bool is_plain = true;
    /// Whether it says who it is for, and whether its first words after that are the grammar's.
    bool is_named = false;
    bool opens_as_order = false;
};

Sentence read_sentence(Tokens tokens, const Background& background, const Scene& scene);

} // namespace vedette::orders
