#include "pipeline/support/date.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>

namespace vedette {
namespace {

constexpr std::array<std::string_view, 12> month_names{"January",   "February", "March",    "April",
                                                       "May",       "June",     "July",     "August",
                                                       "September", "October",  "November", "December"};

std::chrono::year_month_day civil(Date date) {
    return {std::chrono::year(date.year), std::chrono::month(static_cast<unsigned>(date.month)),
            std::chrono::day(static_cast<unsigned>(date.day))};
}

std::optional<int> month_named(std::string_view word) {
    for (std::size_t month = 0; month < month_names.size(); ++month) {
        if (word.size() >= 3 && fold(month_names.at(month)).starts_with(word)) {
            return static_cast<int>(month) + 1;
        }
    }
    return std::nullopt;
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
    const std::chrono::year_month_day later = std::chrono::sys_days(civil(date)) + std::chrono::days(days);
    return {static_cast<int>(later.year()), static_cast<int>(static_cast<unsigned>(later.month())),
            static_cast<int>(static_cast<unsigned>(later.day()))};
}

Date after_turns(Date start, TurnLength length, int turns) {
    return start + length.count * turns;
}

int operator-(Date later, Date earlier) {
    return static_cast<int>((std::chrono::sys_days(civil(later)) - std::chrono::sys_days(civil(earlier))).count());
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
    return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

std::string long_date(Date date) {
    return fmt::format("{} {}", short_date(date), date.year);
}

std::string short_date(Date date) {
    return fmt::format("{} {}", date.day, month_names.at(static_cast<std::size_t>(date.month - 1)));
}

} // namespace vedette
