#include "pipeline/support/encoding.hpp"

#include "pipeline/support/text.hpp"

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

std::optional<std::string> decode_text(std::string_view bytes) {
    if (const char* charset = wide_charset(bytes)) {
        return decode_text(bytes, charset);
    }
    return is_utf8(bytes) ? as_clean_text(bytes) : decode_text(bytes, "WINDOWS-1252");
}

std::optional<std::string> decode_text(std::string_view bytes, const std::string& charset) {
    if (bytes.empty()) {
        return "";
    }
    gsize length = 0;
    const std::unique_ptr<gchar, decltype(&g_free)> utf8(
        g_convert(bytes.data(), static_cast<gssize>(bytes.size()), "UTF-8", charset.c_str(), nullptr, &length, nullptr),
        g_free);
    return utf8 ? as_clean_text({utf8.get(), length}) : std::nullopt;
}

std::string with_plain_line_ends(std::string_view text) {
    return replace_all(replace_all(std::string(text), "\r\n", "\n"), "\r", "\n");
}

} // namespace vedette
