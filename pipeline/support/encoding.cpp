#include "pipeline/support/encoding.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <memory>

namespace vedette {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// UTF-16 without a mark shows itself by the zero half of each Latin letter.
const char* wide_charset(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xFE\xFF")) {
        return "UTF-16BE";
    }
    std::size_t zeros[2] = {0, 0};
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        zeros[at % 2] += bytes[at] == '\0' ? 1U : 0U;
    }
    if (std::max(zeros[0], zeros[1]) * 4 <= bytes.size()) {
        return nullptr;
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::optional<std::string> converted(std::string_view bytes, const std::string& charset) {
    gsize length = 0;
    const std::unique_ptr<gchar, decltype(&g_free)> utf8(
        g_convert(bytes.data(), static_cast<gssize>(bytes.size()), "UTF-8", charset.c_str(), nullptr, &length, nullptr),
        g_free);
    return utf8 ? std::optional(std::string(utf8.get(), length)) : std::nullopt;
}

/// Of bytes that are not Unicode, whatever they declare.
std::string code_page(std::string_view bytes, const std::string& declared) {
    const bool holds = !is_standard_label(declared) && !fold(declared).starts_with("utf") && converted(bytes, declared);
    return holds ? declared : "Windows-1252";
}

std::optional<std::string> as_clean_text(std::string_view utf8) {
    if (utf8.ends_with('\x1A')) { // The end-of-file mark of DOS editors.
        utf8.remove_suffix(1);
    }
    const auto is_binary = [](unsigned char byte) { return byte < 0x20 && (byte < '\t' || byte > '\r'); };
    if (std::ranges::any_of(utf8, is_binary)) {
        return std::nullopt;
    }
    std::string text = replace_all(with_plain_line_ends(utf8), byte_order_mark, "");
    std::ranges::replace_if(text, [](char byte) { return byte == '\v' || byte == '\f'; }, ' ');
    return text;
}

} // namespace

bool is_utf8(std::string_view bytes) {
    return bytes.empty() || g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) != 0;
}

bool is_standard_label(std::string_view charset) {
    return contains(std::array{"", "us-ascii", "iso-8859-1", "utf-8"}, fold(charset));
}

bool is_utf16(std::string_view bytes) {
    return wide_charset(bytes) != nullptr;
}

std::optional<std::string> decode_text(std::string_view bytes, const std::string& declared) {
    const char* wide = wide_charset(bytes);
    if (wide == nullptr && is_utf8(bytes)) {
        return as_clean_text(bytes);
    }
    const auto utf8 = converted(bytes, wide != nullptr ? wide : code_page(bytes, declared));
    return utf8 ? as_clean_text(*utf8) : std::nullopt;
}

void warn_unless_unicode(std::string_view bytes, const std::string& file, Diagnostics& diagnostics,
                         const std::string& declared) {
    if (!is_utf8(bytes) && !is_utf16(bytes)) {
        diagnostics.warn({file}, fmt::format("this is not Unicode, so it was read as {}. If any letter has come out "
                                             "wrong, save it as UTF-8 (in Excel, \"CSV UTF-8\").",
                                             code_page(bytes, declared)));
    }
}

std::string with_plain_line_ends(std::string_view text) {
    return replace_all(replace_all(std::string(text), "\r\n", "\n"), "\r", "\n");
}

} // namespace vedette
