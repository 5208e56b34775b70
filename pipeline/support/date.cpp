#include "pipeline/support/date.hpp"

#include "pipeline/support/calendar.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>

namespace vedette {
namespace {

/// The calendar repeats itself after these, which keeps any year within those that std::chrono has.
constexpr int years_in_cycle = 400;
constexpr int days_in_cycle = 146'097;

std::chrono::year_month_day civil(Date date) {
    return {std::chrono::year(date.year % years_in_cycle), std::chrono::month(static_cast<unsigned>(date.month)),
            std::chrono::day(static_cast<unsigned>(date.day))};
}

Date after_days(Date date, long days) {
    const std::chrono::year_month_day later =
        std::chrono::sys_days(civil(date)) + std::chrono::days(days % days_in_cycle);
    const auto cycles = static_cast<int>(date.year / years_in_cycle + days / days_in_cycle);
    return {static_cast<int>(later.year()) + cycles * years_in_cycle,
            static_cast<int>(static_cast<unsigned>(later.month())),
            static_cast<int>(static_cast<unsigned>(later.day())), date.grain};
}

/// A month after 31 January is the last day of February.
Date after_months(Date date, long months) {
    const long all = date.year * 12L + date.month - 1 + months;
    const long month = (all % 12 + 12) % 12;
    date.year = static_cast<int>((all - month) / 12);
    date.month = static_cast<int>(month) + 1;
    const auto last = (civil(date).year() / civil(date).month() / std::chrono::last).day();
    date.day = std::min(date.day, static_cast<int>(static_cast<unsigned>(last)));
    return date;
}

std::string year_in_era(int year) {
    if (year < 1) {
        return fmt::format("{} BC", 1 - year);
    }
    return fmt::format("{}{}", year < 100 ? "AD " : "", year);
}

std::optional<int> day_numbered(std::string_view word) {
    const auto number = parse_int(word.substr(0, word.find_first_not_of("0123456789")));
    return number && (parse_int(word) || word == ordinal(*number)) ? number : std::nullopt;
}

std::optional<Date> real_date(std::optional<int> year, std::optional<int> month, std::optional<int> day) {
    if (!year || !month || !day || *year < 100 || *year > 9999 || *month > 12 || *day > 31) {
        return std::nullopt;
    }
    const Date date{*year, *month, *day};
    return civil(date).ok() ? std::optional(date) : std::nullopt;
}

} // namespace

Date operator+(Date date, int days) {
    return after_days(date, days);
}

Date after_turns(Date start, TurnLength length, int turns) {
    const long units = long{length.count} * turns;
    switch (length.unit) {
    case TimeUnit::week: return after_days(start, units * 7);
    case TimeUnit::month: return after_months(start, units);
    case TimeUnit::year: return after_months(start, units * 12);
    case TimeUnit::day: break;
    }
    return after_days(start, units);
}

int operator-(Date later, Date earlier) {
    const long cycles = later.year / years_in_cycle - earlier.year / years_in_cycle;
    return static_cast<int>((std::chrono::sys_days(civil(later)) - std::chrono::sys_days(civil(earlier))).count() +
                            cycles * days_in_cycle);
}

std::optional<Date> parse_date(std::string_view text) {
    const std::vector<std::string> parts = split(fold(text), " ,./-");
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const auto month_of = [](const std::string& word) {
        return month_named(word) ? month_named(word) : parse_int(word);
    };
    if (parts[0].size() == 4 && parse_int(parts[0])) {
        return real_date(parse_int(parts[0]), month_of(parts[1]), day_numbered(parts[2]));
    }
    const auto day_first = real_date(parse_int(parts[2]), month_of(parts[1]), day_numbered(parts[0]));
    const auto month_first = real_date(parse_int(parts[2]), month_of(parts[0]), day_numbered(parts[1]));
    const bool dotted = text.find('.') != std::string_view::npos; // Nobody puts the month first with dots.
    if (day_first && month_first && day_first != month_first && !dotted) {
        return std::nullopt;
    }
    return day_first ? day_first : month_first;
}

std::string iso_date(Date date) {
    return fmt::format("{}{:04}-{:02}-{:02}", date.year < 0 ? "-" : "", std::abs(date.year), date.month, date.day);
}

std::string long_date(Date date) {
    return date.grain == DateGrain::year ? year_in_era(date.year) : short_date(date) + ' ' + year_in_era(date.year);
}

std::string short_date(Date date) {
    const std::string_view month = month_names.at(static_cast<std::size_t>(date.month - 1));
    switch (date.grain) {
    case DateGrain::month: return std::string(month);
    case DateGrain::season: return std::string(season_names.at(static_cast<std::size_t>((date.month + 9) % 12 / 3)));
    case DateGrain::year: return year_in_era(date.year);
    case DateGrain::day: break;
    }
    return fmt::format("{} {}", date.day, month);
}

} // namespace vedette
