#include "pipeline/support/calendar.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

constexpr std::array<std::string_view, 4> time_unit_names{"day", "week", "month", "year"};

enum class Era { unsaid, bc, ad };

bool is_figures(std::string_view word) {
    return !word.empty() && word.size() <= 4 && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Takes "BC" or "AD" out of the words, wherever it stands.
Era take_era(std::vector<std::string>& words) {
    const auto era = std::ranges::find_if(
        words, [](const std::string& word) { return word == "bc" || word == "bce" || word == "ad" || word == "ce"; });
    if (era == words.end()) {
        return Era::unsaid;
    }
    const bool is_before = era->starts_with('b');
    words.erase(era);
    return is_before ? Era::bc : Era::ad;
}

std::vector<std::string> words_of_date(std::string text) {
    for (const auto& [typed, era] : {std::pair("b.c.e", " bc "),
                                     {"b.c", " bc "},
                                     {"a.d", " ad "},
                                     {"c.e", " ad "},
                                     {"bce", " bc "},
                                     {"bc", " bc "},
                                     {"ad", " ad "}}) {
        text = replace_all(std::move(text), typed, era);
    }
    std::vector<std::string> words = split(text, " ,.");
    std::erase_if(words, [](const std::string& word) { return word == "of" || word == "the"; });
    return words;
}

/// A day and a month, in any form that parse_date knows, in a year that it may not know.
std::optional<Date> day_in_year(const std::string& day_and_month, int year) {
    constexpr int cycle = 400;
    std::optional<Date> date = parse_date(fmt::format("{} {}", day_and_month, 2000 + year % cycle));
    if (date) {
        date->year = year;
    }
    return date;
}

/// "-0217-03-01", "0043-05-01"
std::optional<Date> early_iso_date(const std::string& text) {
    const std::vector<std::string> parts = split(text, "-");
    if (parts.size() != 3 || parts[0].size() != 4 || !std::ranges::all_of(parts, is_figures) ||
        parse_int(parts[1]).value_or(0) > 12) {
        return std::nullopt;
    }
    return day_in_year(parts[2] + '.' + parts[1], parse_int(parts[0]).value_or(0) * (text.starts_with('-') ? -1 : 1));
}

std::optional<int> count_spelt(const std::string& word) {
    for (int count = 1; count <= 12; ++count) {
        if (word == in_words(count)) {
            return count;
        }
    }
    return word == "a" ? 1 : parse_int(word);
}

} // namespace

std::optional<int> month_named(std::string_view word) {
    for (std::size_t month = 0; month < month_names.size(); ++month) {
        if (word.size() >= 3 && fold(month_names.at(month)).starts_with(word)) {
            return static_cast<int>(month) + 1;
        }
    }
    return std::nullopt;
}

std::optional<int> season_named(std::string_view word) {
    for (std::size_t season = 0; season < season_names.size(); ++season) {
        if (fold(season_names.at(season)) == word) {
            return static_cast<int>(season) * 3 + 3;
        }
    }
    return std::nullopt;
}

std::optional<Date> parse_historical_date(std::string_view text) {
    const std::string folded = fold(text);
    if (const auto date = folded.starts_with('-') ? std::nullopt : parse_date(text)) {
        return date;
    }
    if (const auto date = early_iso_date(folded)) {
        return date;
    }
    std::vector<std::string> words = words_of_date(folded);
    const Era era = take_era(words);
    const int typed = !words.empty() && is_figures(words.back()) ? parse_int(words.back()).value_or(0) : 0;
    // "May 13" is no year.
    if (typed < (era == Era::unsaid ? 100 : 1) || words.size() > 3) {
        return std::nullopt;
    }
    const int year = era == Era::bc ? 1 - typed : typed;
    if (words.size() == 1) {
        return Date{year, 1, 1, DateGrain::year};
    }
    if (words.size() == 3) {
        return day_in_year(words[0] + ' ' + words[1], year);
    }
    if (const auto month = season_named(words[0] == "fall" ? "autumn" : words[0])) {
        return Date{year, *month, 1, DateGrain::season};
    }
    const auto month = month_named(words[0]);
    return month ? std::optional(Date{year, *month, 1, DateGrain::month}) : std::nullopt;
}

std::string date_to_type(Date date) {
    if (date.grain != DateGrain::day && parse_historical_date(long_date(date)) == date) {
        return long_date(date);
    }
    return date.year < 100 ? long_date({date.year, date.month, date.day}) : iso_date(date);
}

std::optional<TurnLength> parse_turn_length(std::string_view text) {
    const std::vector<std::string> words = split(fold(text), " ");
    const int count = words.size() == 2 ? count_spelt(words[0]).value_or(0) : static_cast<int>(words.size() == 1);
    if (count < 1 || count > longest_turn) {
        return std::nullopt;
    }
    const std::string unit = words.back().substr(0, words.back().size() - (words.back().ends_with('s') ? 1 : 0));
    TurnLength length{count};
    if (unit == "fortnight" || unit == "season") {
        length = unit == "season" ? TurnLength{count * 3, TimeUnit::month} : TurnLength{count * 2, TimeUnit::week};
    } else if (const auto* const named = std::ranges::find(time_unit_names, unit); named != time_unit_names.end()) {
        length.unit = static_cast<TimeUnit>(named - time_unit_names.begin());
    } else {
        return std::nullopt;
    }
    if (length.unit == TimeUnit::month && length.count % 12 == 0) {
        length = {length.count / 12, TimeUnit::year};
    }
    return length.count <= longest_turn ? std::optional(length) : std::nullopt;
}

std::string turn_length_text(TurnLength length) {
    return count_of(length.count, time_unit_names.at(static_cast<std::size_t>(length.unit)));
}

DateGrain grain_of_turns(Date start, TurnLength length) {
    if (length.unit == TimeUnit::month) {
        return start.grain == DateGrain::season && length.count % 3 == 0 ? DateGrain::season : DateGrain::month;
    }
    return length.unit == TimeUnit::year ? DateGrain::year : DateGrain::day;
}

int turn_of(Date date, Date start, TurnLength length) {
    int turns = length.unit == TimeUnit::month ? (date.year - start.year) * 12 / length.count
                                               : (date - start) / (after_turns(start, length, 1) - start);
    while (after_turns(start, length, turns) > date) {
        --turns;
    }
    while (after_turns(start, length, turns + 1) <= date) {
        ++turns;
    }
    return turns + 1;
}

Date date_for_posting(Date start, TurnLength length, int turn) {
    const Date date = after_turns(start, length, turn - 1);
    return start.year < 100 || date.year < 2 || date.year > 9999 ? Date{2000, 1, 1} + turn : date;
}

} // namespace vedette
