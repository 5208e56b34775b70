#pragma once

#include "pipeline/formats/orders/scene.hpp"

// What to make of a sentence that the grammar cannot read. When in doubt it is for the umpire, and not passed over.

namespace vedette::orders {

/// Whether a sentence that cannot be read was nevertheless meant as an order.
bool looks_like_order(Tokens tokens, const Scene& scene);

/// Whether it begins with a formation, and goes on to give it something to do.
bool begins_an_order(Tokens tokens, const Scene& scene);

/// Why a sentence with a condition, a negation or a doubt in it is for the umpire to read. Empty if it has none.
std::string hedge_in(Tokens tokens);

/// How far a sentence stands from the last order.
enum class Nearness { same_line, same_paragraph, later_paragraph };

/// "But only if the bridge is clear."
bool qualifies_order_before(Tokens tokens, Nearness nearness, const Scene& scene);

/// "Ignore my last mail."
bool takes_back_an_order(Tokens tokens);

/// "If the bridge is clear:", "Yesterday's orders were:"
bool governs_what_follows(Tokens tokens);

} // namespace vedette::orders
