#pragma once

#include "pipeline/formats/orders/scene.hpp"

// Cutting a line into the parts that are each read by themselves.

namespace vedette::orders {

inline constexpr Phrases deployment_heading =
    "deployment :|deployment -|deploy :|dispositions :|deployment is|deploy as follows";

/// Up to a full stop that is not part of a name, or to the heading of a deployment.
std::size_t sentence_size(Tokens tokens, const Scene& scene);

/// How many tokens of "Sorry this is late, 4 corps hold" or "Right wing: 4 Corps hold" come before the order.
std::size_t preamble_size(Tokens sentence, const Scene& scene);

/// One for each formation that has an order of its own, and one for each correction. Never empty.
std::vector<Tokens> parts_of(Tokens sentence, const Scene& scene);

/// Whether the words begin by taking back or correcting what came before them.
bool opens_with_second_thought(Tokens tokens, const Scene& scene);

} // namespace vedette::orders
