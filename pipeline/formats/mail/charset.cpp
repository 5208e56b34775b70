#include "pipeline/formats/mail/charset.hpp"

#include "pipeline/formats/mail/gmime.hpp"
#include "pipeline/support/encoding.hpp"

#include <algorithm>
#include <array>

namespace vedette {
namespace {

constexpr std::string_view unknown_letter = "\uFFFD";

std::optional<std::string> converted_exactly(std::string_view bytes, const char* charset) {
    gsize length = 0;
    const std::unique_ptr<gchar, decltype(&g_free)> utf8(
        g_convert(bytes.data(), static_cast<gssize>(bytes.size()), "UTF-8", charset, nullptr, &length, nullptr),
        g_free);
    return utf8 ? std::optional(std::string(utf8.get(), length)) : std::nullopt;
}

/// Mail programs give the name of a national standard to text in a larger set. GMime knows the other aliases.
const char* widest_meaning(const std::string& charset) {
    constexpr std::array<std::pair<std::string_view, const char*>, 5> wider{{{"gb2312", "GB18030"},
                                                                             {"gbk", "GB18030"},
                                                                             {"shift_jis", "CP932"},
                                                                             {"euc-kr", "CP949"},
                                                                             {"ks_c_5601-1987", "CP949"}}};
    const auto* found = std::ranges::find(wider, charset, &decltype(wider)::value_type::first);
    return found != wider.end() ? found->second : g_mime_charset_iconv_name(charset.c_str());
}

/// GMime's filter passes over what it cannot convert. The bytes stay as they are if it does not know the set.
std::string converted_roughly(std::string_view bytes, const char* charset) {
    const mime::Owned<GMimeStream> memory(g_mime_stream_mem_new());
    const mime::Owned<GMimeStream> filtered(g_mime_stream_filter_new(memory.get()));
    if (const mime::Owned<GMimeFilter> filter{g_mime_filter_charset_new(charset, "UTF-8")}) {
        g_mime_stream_filter_add(GMIME_STREAM_FILTER(filtered.get()), filter.get());
    }
    g_mime_stream_write(filtered.get(), bytes.data(), bytes.size());
    g_mime_stream_flush(filtered.get());
    return mime::bytes_of(memory.get());
}

/// Whether more of what is not ASCII is well-formed UTF-8 than is not.
bool is_mostly_utf8(std::string_view bytes, bool says_so) {
    std::size_t letters = 0;
    std::size_t strays = 0;
    while (!bytes.empty()) {
        const char* end = nullptr;
        g_utf8_validate_len(bytes.data(), bytes.size(), &end);
        const std::string_view valid = bytes.substr(0, static_cast<std::size_t>(end - bytes.data()));
        letters +=
            static_cast<std::size_t>(std::ranges::count_if(valid, [](unsigned char byte) { return byte >= 0xC0; }));
        bytes.remove_prefix(valid.size());
        if (!bytes.empty()) {
            ++strays;
            bytes.remove_prefix(1);
        }
    }
    return letters > strays || (says_so && letters == strays);
}

std::string with_strays_marked(std::string_view utf8) {
    const std::unique_ptr<gchar, decltype(&g_free)> valid(
        g_utf8_make_valid(utf8.data(), static_cast<gssize>(utf8.size())), g_free);
    return valid.get();
}

bool is_stray_control(unsigned char byte) {
    return byte < ' ' && (byte < '\t' || byte > '\r');
}

/// For bytes whose label says nothing, or is wrong.
std::optional<DecodedText> decoded_by_looks(std::string bytes, bool says_utf8) {
    if (is_utf16(bytes) || is_utf8(bytes) || !is_mostly_utf8(bytes, says_utf8)) {
        if (std::optional<std::string> text = decode_text(bytes)) {
            return DecodedText{std::move(*text)};
        }
    }
    // Compressed data has a control code in every ten bytes.
    if (static_cast<std::size_t>(std::ranges::count_if(bytes, is_stray_control)) > 2 + (bytes.size() / 50)) {
        return std::nullopt;
    }
    std::ranges::replace_if(bytes, is_stray_control, ' ');
    if (is_mostly_utf8(bytes, says_utf8)) {
        bytes = with_strays_marked(bytes);
    } else if (!is_utf8(bytes)) {
        std::array<std::string, 256> letters;
        std::string utf8;
        for (const char byte : bytes) {
            std::string& letter = letters.at(static_cast<unsigned char>(byte));
            if (letter.empty()) {
                letter = converted_exactly({&byte, 1}, "Windows-1252").value_or(std::string(unknown_letter));
            }
            utf8 += letter;
        }
        bytes = std::move(utf8);
    }
    std::optional<std::string> text = decode_text(bytes);
    return text ? std::optional(DecodedText{std::move(*text), true}) : std::nullopt;
}

} // namespace

std::optional<DecodedText> decode_mail_text(std::string_view bytes, const std::string& charset) {
    if (bytes.empty() || is_standard_label(charset)) {
        return decoded_by_looks(std::string(bytes), charset == "utf-8");
    }
    mime::start();
    // The label's own meaning comes first: the larger sets differ in a few signs, and a mail is known by its text.
    for (const char* meaning : {charset.c_str(), widest_meaning(charset)}) {
        if (std::optional<std::string> utf8 = converted_exactly(bytes, meaning)) {
            return decoded_by_looks(std::move(*utf8), true);
        }
    }
    if (is_utf8(bytes) && bytes.find('\x1B') == std::string::npos) {
        return decoded_by_looks(std::string(bytes), true);
    }
    std::optional<DecodedText> decoded = decoded_by_looks(converted_roughly(bytes, widest_meaning(charset)), false);
    if (decoded) {
        decoded->is_damaged = true;
    }
    return decoded;
}

} // namespace vedette
