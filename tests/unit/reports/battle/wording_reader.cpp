#include "tests/unit/reports/battle/wording_reader.hpp"

#include "pipeline/support/text.hpp"

#include <cctype>

namespace vedette::claims {
namespace {

bool is_a_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// A name joins a list of its kind that ends just before it.
void add_name(Skeleton& skeleton, Name name) {
    const std::string kind(1, name.kind);
    const std::size_t size = skeleton.words.size();
    if (size >= 2 && skeleton.words[size - 2] == kind &&
        (skeleton.words.back() == "," || skeleton.words.back() == "and" || skeleton.words.back() == "or")) {
        skeleton.words.pop_back();
        skeleton.values.pop_back();
        skeleton.values.back().push_back(name.value);
    } else {
        skeleton.words.push_back(kind);
        skeleton.values.push_back({name.value});
    }
}

} // namespace

std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words;
    bool in_a_word = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        const bool in_a_number = letter == ',' && at + 1 < text.size() && is_a_digit(text[at + 1]);
        const bool is_a_stop = letter == ',' || letter == '.' || letter == ';' || letter == ':';
        if (letter == '\\' || letter == '*' || in_a_number) {
            continue;
        }
        if (letter != ' ') {
            (in_a_word && !is_a_stop ? words.back() : words.emplace_back()) += static_cast<char>(std::tolower(letter));
        }
        in_a_word = letter != ' ' && !is_a_stop;
    }
    return words;
}

Skeleton skeleton_of(std::string_view text, const Phrasebook<Name>& names) {
    const std::vector<std::string> words = words_in(text);
    Skeleton skeleton;
    for (std::size_t at = 0; at < words.size();) {
        if (const Name* name = names.read(words, at)) {
            add_name(skeleton, *name);
        } else if (is_a_digit(words[at].front())) {
            add_name(skeleton, {'N', parse_int(words[at++]).value_or(-1)});
        } else {
            skeleton.words.push_back(words[at++]);
            skeleton.values.emplace_back();
        }
    }
    return skeleton;
}

} // namespace vedette::claims
