#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// A file's bytes as UTF-8 with \n line ends. They may be UTF-8 or UTF-16, with or without a byte order mark, or
/// Windows-1252. Empty if they are not text at all.
std::optional<std::string> decode_text(std::string_view bytes);

/// The same, for bytes that are known to be in `charset`.
std::optional<std::string> decode_text(std::string_view bytes, const std::string& charset);

bool is_utf8(std::string_view bytes);

/// Windows and old Macintosh line ends made \n.
std::string with_plain_line_ends(std::string_view text);

} // namespace vedette
