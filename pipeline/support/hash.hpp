#pragma once

#include <string>
#include <string_view>

namespace vedette {

/// SHA-256, as 64 hexadecimal digits.
std::string sha256(std::string_view bytes);

/// Sixteen digits that name a text, whatever its line ends.
std::string fingerprint(std::string_view text);

} // namespace vedette
