#include "pipeline/support/english.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <array>

namespace vedette {
namespace {

std::string noun_for(long number, std::string_view one, std::string_view many) {
    if (number == 1) {
        return std::string(one);
    }
    return many.empty() ? std::string(one) + 's' : std::string(many);
}

} // namespace

std::string with_commas(long number) {
    std::string digits = std::to_string(number);
    const std::size_t first = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > first + 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string count_of(long number, std::string_view one, std::string_view many) {
    return with_commas(number) + ' ' + noun_for(number, one, many);
}

std::string in_words(long number) {
    constexpr std::array words{"no",    "one",   "two",  "three", "four",   "five",  "six",
                               "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return number >= 0 && number < std::ssize(words) ? words.at(static_cast<std::size_t>(number)) : with_commas(number);
}

std::string count_in_words(long number, std::string_view one, std::string_view many) {
    return in_words(number) + ' ' + noun_for(number, one, many);
}

std::string ordinal(int number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const int last = number % 10;
    const bool plain = number % 100 / 10 == 1 || last > 3 || last < 0;
    return fmt::format("{}{}", number, endings.at(plain ? 0 : static_cast<std::size_t>(last)));
}

std::string list_of(std::span<const std::string> items, std::string_view last) {
    if (items.size() < 2) {
        return join(items, "");
    }
    return fmt::format("{} {} {}", join(items.first(items.size() - 1), ", "), last, items.back());
}

std::string capitalised(std::string_view text) {
    const gunichar first = text.empty() ? 0 : g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
    if (first == 0 || g_unichar_validate(first) == 0) {
        return std::string(text);
    }
    char bytes[6];
    const auto length = static_cast<std::size_t>(g_unichar_to_utf8(g_unichar_totitle(first), bytes));
    return std::string(bytes, length).append(text.substr(static_cast<std::size_t>(g_unichar_to_utf8(first, nullptr))));
}

} // namespace vedette
