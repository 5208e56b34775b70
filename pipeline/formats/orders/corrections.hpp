#pragma once

#include "pipeline/formats/orders/draft.hpp"
#include "pipeline/formats/orders/mentions.hpp"

namespace vedette::orders {

/// Words that take back or correct an order.
struct Correction {
    Tokens words;
    /// What is said after "Oops, I meant" or "Scrap that,". It may be the order that is wanted.
    Tokens instead;
    bool withdraws = false;
};

std::optional<Correction> correction_in(Tokens tokens, const Scene& scene);

/// Of those with an order, the latest that the words could be about, or all if they say so.
std::vector<Draft*> drafts_corrected(const Correction& correction, std::vector<Draft>& drafts, const Scene& scene);

/// Takes away the draft's order, and leaves it in doubt with whatever the words put in its place.
void correct(Draft& draft, const Correction& correction, const Scene& scene);

} // namespace vedette::orders
