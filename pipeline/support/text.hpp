#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

std::string_view trim(std::string_view text);

/// The trimmed, non-empty parts between any of the separator characters.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// Every line, blank ones too, so that index + 1 is the line's number.
std::vector<std::string> lines_of(std::string_view text);

std::string join(std::span<const std::string> parts, std::string_view between);

std::string replace_all(std::string text, std::string_view from, std::string_view to);

/// The form in which names are compared: lower case, no accents, plain quotes and dashes, single spaces.
std::string fold(std::string_view text);

/// A name as it appears in a path: "Bad Düben" is "bad-duben". Letters of other scripts are kept.
std::string slug(std::string_view name);

/// A whole number, with or without a sign and thousands separators ("4,000", "4 000", "4.000").
std::optional<int> parse_int(std::string_view text);

inline constexpr long millionths = 1'000'000;

/// "51.34", "-0.5" or "51,34", in millionths. It has seven figures at most before the point.
std::optional<long> parse_decimal(std::string_view text);

/// Letters changed, added, dropped or swapped to make one text of the other.
int edit_distance(std::string_view a, std::string_view b);

/// The candidate that `typed` is most likely a misspelling of, if any is near enough.
std::optional<std::string> nearest(std::string_view typed, std::span<const std::string> candidates);

/// "Use a, b or c.", cut short if there are many.
std::string choices_of(std::span<const std::string> candidates);

/// A sentence to follow an error: the nearest spelling, or else the choices.
std::string suggest(std::string_view typed, std::span<const std::string> candidates);

} // namespace vedette
