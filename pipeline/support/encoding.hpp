#pragma once

#include "pipeline/support/diagnostics.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// A file's bytes as UTF-8 with \n line ends; nothing if they are not text at all. UTF-8 and UTF-16, with or without
/// a byte order mark, speak for themselves. Any others are in the code page that the file has `declared`, or else in
/// Windows-1252.
std::optional<std::string> decode_text(std::string_view bytes, const std::string& declared = "");
/// For a text that `decode_text` could read: says how, if its accents may have come out wrong.
void warn_unless_unicode(std::string_view bytes, const std::string& file, Diagnostics& diagnostics,
                         const std::string& declared = "");

/// Whether it is one of those that editors and mail programs give whatever the bytes are, so that it says nothing.
bool is_standard_label(std::string_view charset);
bool is_utf8(std::string_view bytes);
bool is_utf16(std::string_view bytes);

/// Windows and old Macintosh line ends made \n.
std::string with_plain_line_ends(std::string_view text);

} // namespace vedette
