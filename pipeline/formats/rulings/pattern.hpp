#pragma once

#include <optional>
#include <string>
#include <vector>

namespace vedette {

/// Matches words against a pattern such as "place|put * at|in|on *". A star takes one or more words, a word that ends
/// in ? may be left out, and case does not matter. Gives what the stars took, as typed, for each way that it fits.
std::vector<std::vector<std::string>> match_pattern(std::string_view pattern, const std::vector<std::string>& words);

} // namespace vedette
