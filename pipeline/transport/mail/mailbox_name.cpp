#include "pipeline/transport/mail/mailbox_name.hpp"

#include "pipeline/support/text.hpp"

#include <glib.h>

#include <algorithm>
#include <memory>

namespace vedette {
namespace {

/// As UTF-16, in a base64 that has "," for "/" and no padding.
std::string shifted_letters(std::string_view utf8) {
    gsize length = 0;
    const std::unique_ptr<gchar, decltype(&g_free)> wide(
        g_convert(utf8.data(), static_cast<gssize>(utf8.size()), "UTF-16BE", "UTF-8", nullptr, &length, nullptr),
        g_free);
    const std::unique_ptr<gchar, decltype(&g_free)> base64(
        g_base64_encode(reinterpret_cast<const guchar*>(wide.get()), wide ? length : 0), g_free);
    return '&' + replace_all(replace_all(base64.get(), "/", ","), "=", "") + '-';
}

} // namespace

std::string mailbox_name_for_server(const std::string& utf8) {
    constexpr const char* already_so = R"(^([ -%'-~]|&([\w+,]{8})*([\w+,]{3}|[\w+,]{6})?-)*$)";
    if (g_regex_match_simple(already_so, utf8.c_str(), G_REGEX_RAW, {}) != 0) {
        return utf8;
    }
    const auto is_plain = [](char byte) { return g_ascii_isprint(byte); };
    std::string name;
    for (auto at = utf8.begin(); at != utf8.end();) {
        const auto shift = std::find_if_not(at, utf8.end(), is_plain);
        const auto back = std::find_if(shift, utf8.end(), is_plain);
        name += replace_all({at, shift}, "&", "&-");
        name += shift == back ? "" : shifted_letters({shift, back});
        at = back;
    }
    return name;
}

} // namespace vedette
