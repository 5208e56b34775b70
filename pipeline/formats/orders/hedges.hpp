#pragma once

#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/sentence.hpp"

// What to make of a sentence that is not a plain order. When in doubt it is for the umpire, and not passed over.

namespace vedette::orders {

/// Whether it is plainly chat, or a signature.
bool is_chat(Tokens tokens, const Sentence& sentence, const Scene& scene);

/// Whether it tells or asks of something, and so most likely orders nothing.
bool is_news(Tokens tokens, const Scene& scene, bool follows_an_order);

/// Whether it begins with a formation, and goes on to give it something to do.
bool begins_an_order(Tokens tokens, const Scene& scene);

/// "But only if the bridge is clear."
bool qualifies_order_before(Tokens tokens, const Scene& scene);

/// How much of what follows it hangs on a sentence such as "If the bridge is clear:" or "Ignore the orders below."
enum class Sway { nothing, paragraph, all };
Sway sway_of(Tokens tokens, const Scene& scene);

} // namespace vedette::orders
