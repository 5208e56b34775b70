#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace vedette {

/// How much of a date is told.
enum class DateGrain { day, month, season, year };

/// A day of the Gregorian calendar. Years are astronomers', so 218 BC is -217.
struct Date {
    int year = 1813;
    int month = 1;
    int day = 1;
    /// It makes no difference to which day this is.
    DateGrain grain = DateGrain::day;

    std::strong_ordering operator<=>(const Date& other) const {
        return std::tie(year, month, day) <=> std::tie(other.year, other.month, other.day);
    }
    bool operator==(const Date& other) const { return std::is_eq(*this <=> other); }
};

enum class TimeUnit { day, week, month, year };

struct TurnLength {
    int count = 1;
    TimeUnit unit = TimeUnit::day;

    bool operator==(const TurnLength&) const = default;
};

/// The first day of the turn that begins so many after `start`, or before it.
Date after_turns(Date start, TurnLength length, int turns);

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
