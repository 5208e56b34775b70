#include "pipeline/formats/mail/charset.hpp"

#include "pipeline/formats/mail/gmime.hpp"
#include "pipeline/support/encoding.hpp"

#include <algorithm>
#include <array>

namespace vedette {
namespace {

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

bool is_stray_control(unsigned char byte) {
    return byte < ' ' && (byte < '\t' || byte > '\r');
}

/// As a file's text, without any control codes. Nothing if it has as many as compressed data does.
std::optional<DecodedText> as_text(std::string bytes, bool is_damaged) {
    const auto controls = static_cast<std::size_t>(std::ranges::count_if(bytes, is_stray_control));
    if (controls > 2 + (bytes.size() / 50)) {
        return std::nullopt;
    }
    std::ranges::replace_if(bytes, is_stray_control, ' ');
    std::optional<std::string> text = decode_text(bytes);
    return text ? std::optional(DecodedText{std::move(*text), is_damaged || controls > 0}) : std::nullopt;
}

} // namespace

std::optional<DecodedText> decode_mail_text(std::string_view bytes, const std::string& charset) {
    mime::start();
    if (bytes.empty() || is_standard_label(charset)) {
        // Such a label is often left over other bytes, so it is believed only where they bear it out.
        const bool is_damaged_utf8 = charset == "utf-8" && !is_utf8(bytes) && !is_utf16(bytes) &&
                                     g_str_is_ascii(converted_roughly(bytes, "UTF-8").c_str()) == FALSE;
        if (std::optional<std::string> text = is_damaged_utf8 ? std::nullopt : decode_text(bytes)) {
            return DecodedText{std::move(*text)};
        }
        return as_text(converted_roughly(bytes, is_damaged_utf8 || is_utf8(bytes) ? "UTF-8" : "Windows-1252"), true);
    }
    // The label's own meaning comes first: the larger sets differ in a few signs, and a mail is known by its text.
    for (const char* meaning : {charset.c_str(), widest_meaning(charset)}) {
        if (std::optional<std::string> utf8 = converted_exactly(bytes, meaning)) {
            return as_text(std::move(*utf8), false);
        }
    }
    return as_text(converted_roughly(bytes, widest_meaning(charset)), true);
}

} // namespace vedette
