#pragma once

#include <span>
#include <string>
#include <string_view>

namespace vedette {

/// "17,600"
std::string with_commas(long number);

/// "1 day", "3 days"; `many` is for plurals that do not just add an s.
std::string count_of(long number, std::string_view one, std::string_view many = {});

/// "no", "one" ... "twelve", then figures.
std::string in_words(long number);

/// "one day", "three days", "14 days"
std::string count_in_words(long number, std::string_view one, std::string_view many = {});

/// "1st", "22nd"
std::string ordinal(int number);

/// "a", "a and b", "a, b and c"
std::string list_of(std::span<const std::string> items, std::string_view last = "and");

/// The text with its first letter in upper case.
std::string capitalised(std::string_view text);

} // namespace vedette
