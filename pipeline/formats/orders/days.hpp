#pragma once

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/view/view.hpp"

// Days, dates and hours, as orders name them.

namespace vedette::orders {

/// Gives each hour of the clock, and each date or number of a day, its meaning for the day that is being ordered.
void mark_times(std::span<Token> tokens, const View& view);

/// Passes "day 3" or a date of the campaign, and gives the day.
std::optional<int> take_day(Cursor& cursor, const View& view);

/// "for two days"
std::optional<int> take_number_of_days(Cursor& cursor, const Theatre& theatre);

/// Passes "Orders for day 3", "2 May:" or a date that is all of a line, and gives the day that it is for.
std::optional<int> take_day_heading(Cursor& cursor, const View& view);

} // namespace vedette::orders
