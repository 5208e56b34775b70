#pragma once

#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/sentence.hpp"

// What to make of a sentence that is not a plain order. When in doubt it is for the umpire, and not passed over.

namespace vedette::orders {

/// Whether it is plainly chat, or a signature.
bool is_chat(Tokens tokens, const Sentence& sentence, const Scene& scene);

/// Whether it tells or asks of something, and so most likely orders nothing.
bool is_news(Tokens tokens, const Scene& scene, bool follows_an_order);

/// Whether it names a formation only to say something about it: "Lannes is out on a limb."
bool is_remark_on_a_formation(Tokens tokens, const Scene& scene);

/// Whether it begins with a formation, and goes on to give it something to do.
bool begins_an_order(Tokens tokens, const Scene& scene);

/// Whether one clause of it, whatever chat is in the others, takes something back: "Hang fire on that, I must see the
/// map."
bool has_clause_that_looks_back(Tokens tokens, const Scene& scene);

/// "But only if the bridge is clear." With `follows_chat`, a few words that begin afresh go with the chat.
bool qualifies_order_before(Tokens tokens, bool follows_chat, const Scene& scene);

/// Whether a doubt reaches further back than the last order: "Scrap the lot."
bool is_about_every_order(Tokens tokens);

/// How much of what follows it hangs on a sentence such as "If the bridge is clear:" or "Ignore the orders below."
enum class Sway { nothing, paragraph, all };
Sway sway_of(Tokens tokens, const Scene& scene);

} // namespace vedette::orders
