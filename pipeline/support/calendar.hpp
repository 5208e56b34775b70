#pragma once

#include "pipeline/support/date.hpp"

#include <array>

namespace vedette {

inline constexpr std::array<std::string_view, 12> month_names{"January",   "February", "March",    "April",
                                                              "May",       "June",     "July",     "August",
                                                              "September", "October",  "November", "December"};
/// They begin on the first of March, June, September and December.
inline constexpr std::array<std::string_view, 4> season_names{"Spring", "Summer", "Autumn", "Winter"};

/// 9 for "september" or "sept". The word is folded.
std::optional<int> month_named(std::string_view word);
/// The month that a season begins with. The word is folded.
std::optional<int> season_named(std::string_view word);

/// All that parse_date reads, and "15 March 44 BC", "March 218 BC", "Spring 1642", "AD 43", "1642" or "-0217-03-01".
/// It is the first day of what was named, whose grain it has.
std::optional<Date> parse_historical_date(std::string_view text);
/// Text that parse_historical_date reads as the same day, and that keeps a season a season.
std::string date_to_type(Date date);

inline constexpr int longest_turn = 999;

/// "10 days", "two weeks", "month", "1 season". Whole years of months are given as years.
std::optional<TurnLength> parse_turn_length(std::string_view text);
/// "1 day", "3 months"
std::string turn_length_text(TurnLength length);

/// How much of their dates is told, for turns of that length from a start that was typed so.
DateGrain grain_of_turns(Date start, TurnLength length);
/// The turn that a date falls in. The start is in turn 1.
int turn_of(Date date, Date start, TurnLength length);

/// A turn's date for feeds and blogs, which cannot take very early or late years. A campaign that has such years is
/// given a day for each turn, from 1 January 2000, so that its posts keep their order.
Date date_for_posting(Date start, TurnLength length, int turn);

} // namespace vedette
