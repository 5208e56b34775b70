#include "pipeline/formats/mail/quoted_links.hpp"

#include <algorithm>
#include <string_view>

namespace vedette {
namespace {

constexpr std::size_t nowhere_in_word = std::string_view::npos;

bool is_all_hex(std::string_view text) {
    return text.find_first_not_of("0123456789ABCDEFabcdef") == nowhere_in_word;
}

std::size_t next_escape(std::string_view word, std::size_t from) {
    std::size_t at = word.find('%', from);
    while (at != nowhere_in_word && (at + 2 >= word.size() || !is_all_hex(word.substr(at + 1, 2)))) {
        at = word.find('%', at + 1);
    }
    return at;
}

/// Where a link begins in the word: at its bracket, if it has one, since it may follow its text without a space.
std::size_t start_of_link(std::string_view word) {
    const std::size_t escape = next_escape(word, 0);
    const bool has_two = escape != nowhere_in_word && next_escape(word, escape + 1) != nowhere_in_word;
    const std::size_t sign = std::min(word.find("?subject="), has_two ? escape : nowhere_in_word);
    if (sign == nowhere_in_word) {
        return sign;
    }
    const std::size_t bracket = word.find_last_of("<([", sign);
    return bracket == nowhere_in_word ? 0 : bracket;
}

/// A piece of a link has an escape, or the end of one, or the closing bracket. A player's own word has none of these.
bool carries_link_on(std::string_view word, std::string_view before) {
    const std::size_t percent = before.rfind('%');
    const bool ends_escape =
        percent != nowhere_in_word && percent + 2 >= before.size() && word.size() <= 2 && is_all_hex(word);
    return !word.empty() && (ends_escape || word.find('%') != nowhere_in_word || word.ends_with('>'));
}

} // namespace

std::vector<bool> remove_spelt_links(std::vector<std::string>& lines) {
    std::vector<bool> carried_on;
    carried_on.reserve(lines.size());
    std::string broken; // The end of the line above, if that was a link and was not closed.
    for (std::string& line : lines) {
        const std::string_view text = line;
        carried_on.push_back(!broken.empty() && carries_link_on(text.substr(0, text.find(' ')), broken));
        broken.clear();
        std::string kept;
        for (std::size_t from = 0; from < text.size();) {
            const std::size_t to = std::min(text.find(' ', from), text.size());
            const std::string_view word = text.substr(from, to - from);
            const std::size_t start = from == 0 && carried_on.back() ? 0 : start_of_link(word);
            const std::size_t close = word.find_first_of(">)]", start);
            kept += word.substr(0, start);
            kept += close == nowhere_in_word ? "" : word.substr(close + 1);
            kept += text.substr(to, 1);
            if (!word.empty()) {
                broken = start != nowhere_in_word && close == nowhere_in_word ? word : "";
            }
            from = to + 1;
        }
        line = std::move(kept);
    }
    return carried_on;
}

} // namespace vedette
