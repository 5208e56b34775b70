#pragma once

#include "pipeline/formats/orders/lines.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/model/theatre.hpp"

// The parts of a text that stand round its orders, or are kept without being read.

namespace vedette::orders {

/// Passes "Orders for day 3", "Day 3:" or the campaign's date at the start of a line, and gives that day.
std::optional<int> take_day_heading(Cursor& cursor, const Theatre& theatre);

/// Passes the rest of a line that an order form has besides its orders.
void skip_form_line(Cursor& cursor, const Scene& scene);

/// How many tokens of "Sorry this is late, 4 corps hold" come before the order. 0 if it has no such greeting.
std::size_t greeting_size(Tokens sentence, const Scene& scene);

/// The words after "Deployment:", as typed, up to the next order. `cursor` is in the first of `lines`, which is left
/// at the last line that they take.
std::string take_deployment(Tokens heading, Cursor& cursor, std::span<const Line>& lines, const Scene& scene);

} // namespace vedette::orders
