#pragma once

#include "pipeline/model/side_orders.hpp"
#include "pipeline/view/view.hpp"

// The umpire's own orders in words that read back as them.

namespace vedette {

/// How a place is written: by name, by reference, or by both.
using Spelling = std::string (Map::*)(Place) const;

/// "forage", "raise militia at Leipzig", "bribe 3 Corps", "borrow 1,200"
std::string house_order_text(const HouseOrder& order, const View& view, Spelling spell);

/// The same, with "cancel" before it if it is taken back, and before that its side if the reader has none.
std::string side_call_text(const SideCall& call, const View& view, Spelling spell = &Map::full_name);

/// For a commander-in-chief's order form: a blank line for each of his side's orders that is no secret.
std::vector<std::string> side_order_lines(const View& view);

/// Those for formations that are no secret, each with what it takes: "forage", "plunder (name a place)".
std::vector<std::string> house_orders_offered(const View& view);

} // namespace vedette
