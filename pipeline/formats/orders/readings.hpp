#pragma once

#include "pipeline/formats/orders/tokens.hpp"

namespace vedette::orders {

class Scene;

/// Spells out a phone's "n" and "2".
void spell_out(std::span<Token> tokens, const Scene& scene);

/// Takes from marked tokens the meanings that their neighbours rule out. It also marks the names of enemy nations,
/// and mends a slip in a general's name.
void weigh_meanings(std::span<Token> tokens, const Scene& scene);

} // namespace vedette::orders
