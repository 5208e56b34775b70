#pragma once

#include "pipeline/formats/orders/draft.hpp"

namespace vedette::orders {

/// What a sentence that names nobody may be for.
struct Background {
    /// The order that it may add to, or null.
    const Draft* open = nullptr;
    /// The piece that the sender is taken to mean, or null.
    const Piece* implied = nullptr;
    /// Whether the sentence before it was that order's, so that "they" can be nobody else.
    bool follows_order = false;
    /// As it does in "Supplies. No change."
    bool follows_chat_on_its_line = false;
};

/// Whom a sentence is for.
struct Addressee {
    Subject subject;
    /// The sentence adds to the open order.
    bool continues = false;
    /// The sentence says who it is for, if only by "I".
    bool is_named = false;
    std::string doubt;
};

/// Passes whatever comes before the order proper. Throws Unclear.
Addressee take_addressee(Cursor& cursor, const Background& background, const Scene& scene);

/// Whether the words begin with a formation or with the sender, and go on as an order does.
bool sees_order_with_subject(Cursor cursor, const Scene& scene);

} // namespace vedette::orders
