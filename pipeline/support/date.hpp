#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// A day of the Gregorian calendar.
struct Date {
    int year = 1813;
    int month = 1;
    int day = 1;

    auto operator<=>(const Date&) const = default;
};

Date operator+(Date date, int days);
/// Days from `earlier` to `later`.
int operator-(Date later, Date earlier);

/// "1813-05-01", "1 May 1813", "May 1st, 1813", "1.5.1813", "25/5/1813". Not "1/5/1813", which has two meanings.
std::optional<Date> parse_date(std::string_view text);

/// "1813-05-04"
std::string iso_date(Date date);
/// "4 May 1813"
std::string long_date(Date date);
/// "4 May"
std::string short_date(Date date);

} // namespace vedette
