#pragma once

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/view/view.hpp"

namespace vedette::orders {

/// The clauses of the rules in which formations move in turn: bombarding, supporting, digging in, night marches and
/// the rest. Each is refused, with the reason, under rules that have no such thing.
std::span<const Clause> tactical_clauses();

/// Lays what these clauses say over an order that a piece already has.
void add_tactics(Order& order, const Order& additions);

/// An order's clauses of these kinds, in words that read back as the same.
std::vector<std::string> tactics_in_words(const Order& order);

} // namespace vedette::orders
