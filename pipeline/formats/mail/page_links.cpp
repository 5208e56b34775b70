#include "pipeline/formats/mail/page_links.hpp"

#include "pipeline/support/secret_keys.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace vedette {
namespace {

constexpr std::string_view key_prefix = "vdt";
constexpr std::size_t key_digits = 32;
constexpr std::size_t not_found = std::string_view::npos;

/// Past a break in a line, with the "=" of an encoding before it and the marks of a quotation after it.
std::size_t past_line_break(std::string_view text, std::size_t at) {
    constexpr std::size_t longest_break = 24;
    const std::string_view ahead = text.substr(at, longest_break);
    const std::string_view gap = ahead.substr(0, ahead.find_first_not_of("=\r\n>|: \t"));
    return gap.find('\n') == not_found ? at : at + gap.size();
}

/// Where each letter stands of the first key at or after `from`. Empty if there is none.
std::vector<std::size_t> next_page_key(std::string_view text, std::size_t from) {
    std::vector<std::size_t> letters;
    for (from = text.find(key_prefix[0], from); from != not_found; from = text.find(key_prefix[0], from + 1)) {
        letters.clear();
        for (std::size_t at = from; at < text.size(); at = past_line_break(text, at + 1)) {
            if (letters.size() < key_prefix.size() ? text[at] != key_prefix[letters.size()]
                                                   : !g_ascii_isxdigit(text[at])) {
                break;
            }
            letters.push_back(at);
            if (letters.size() == key_prefix.size() + key_digits) {
                return letters;
            }
        }
    }
    return {};
}

bool blank_page_keys(std::string& text) {
    bool has_any = false;
    for (auto key = next_page_key(text, 0); !key.empty(); key = next_page_key(text, key.back())) {
        std::for_each(key.begin() + std::ssize(key_prefix), key.end(), [&](std::size_t at) { text[at] = '0'; });
        has_any = true;
    }
    return has_any;
}

/// `bytes` has whole lines of base64 from `from` to `to`, which keep their lengths.
void blank_page_keys_in_base64(std::string& bytes, std::size_t from, std::size_t to) {
    std::string plain = bytes.substr(from, to - from);
    gsize size = 0;
    g_base64_decode_inplace(plain.data(), &size);
    plain.resize(size);
    if (!blank_page_keys(plain)) {
        return;
    }
    const std::vector<guchar> blanked(plain.begin(), plain.end());
    const std::unique_ptr<char, decltype(&g_free)> encoded(g_base64_encode(blanked.data(), blanked.size()), g_free);
    std::string_view left = encoded.get();
    for (std::size_t at = from; at < to && !left.empty(); ++at) {
        if (bytes[at] != '\r' && bytes[at] != '\n') {
            bytes[at] = left.front();
            left.remove_prefix(1);
        }
    }
}

bool is_line_of_base64(std::string_view line) {
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    return !line.empty() && std::ranges::all_of(line, [](char letter) {
        return g_ascii_isalnum(letter) || letter == '+' || letter == '/' || letter == '=';
    });
}

} // namespace

std::string new_page_key() {
    return std::string(key_prefix) + new_secret_key();
}

std::string page_link(std::string_view address, std::string_view key) {
    return fmt::format("{}/play/{}", address, key);
}

std::string without_page_links(std::string text) {
    std::string kept;
    std::size_t done = 0;
    for (auto key = next_page_key(text, 0); !key.empty(); key = next_page_key(text, done)) {
        const std::string_view before = std::string_view(text).substr(done, key.front() - done);
        const std::size_t link = before.find("http", before.find_last_of(" \t\n") + 1);
        std::size_t start = link == not_found ? before.size() : link;
        std::size_t end = key.back() + 1;
        if (link != not_found) { // With its brackets, and whatever a mail service has added to it.
            start -= link > 0 && std::string_view("<[(").find(before[link - 1]) != not_found ? 1U : 0U;
            end = std::min(text.find_first_of(" \t\n<[(", end), text.size());
        }
        kept += before.substr(0, start);
        kept.append(static_cast<std::size_t>(std::count(text.data() + key.front(), text.data() + end, '\n')), '\n');
        done = end;
    }
    return done == 0 ? std::move(text) : kept + text.substr(done);
}

std::string with_page_keys_blanked(std::string bytes) {
    blank_page_keys(bytes);
    std::size_t block = 0;
    for (std::size_t line = 0; line <= bytes.size();) {
        const std::size_t end = std::min(bytes.find('\n', line), bytes.size());
        const bool is_encoded = is_line_of_base64(std::string_view(bytes).substr(line, end - line));
        if (!is_encoded || end == bytes.size()) {
            if (const std::size_t to = is_encoded ? end : line; to > block + key_digits) {
                blank_page_keys_in_base64(bytes, block, to);
            }
            block = end + 1;
        }
        line = end + 1;
    }
    return bytes;
}

} // namespace vedette
