#include "pipeline/reports/battle/voice.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"

#include <array>

namespace vedette::story {
namespace {

std::string ordinal_in_words(int number) {
    constexpr std::array words{"first",   "second", "third", "fourth", "fifth",    "sixth",
                               "seventh", "eighth", "ninth", "tenth",  "eleventh", "twelfth"};
    const auto index = static_cast<std::size_t>(number - 1);
    return index < words.size() ? words.at(index) : ordinal(number);
}

} // namespace

std::string_view Voice::next_of(std::initializer_list<std::string_view> ways) {
    const auto [turn, is_new] = turns_.try_emplace(*ways.begin());
    if (is_new) {
        turn->second = std::stoul(sha256(battle_ + std::string(*ways.begin())).substr(0, 4), nullptr, 16);
    }
    return *(ways.begin() + turn->second++ % ways.size());
}

std::string hour_of(int move) {
    return fmt::format("the {} hour", ordinal_in_words(move));
}

std::string hours_of(int first, int last) {
    return first == last ? "in " + hour_of(first)
                         : fmt::format("from the {} to {}", ordinal_in_words(first), hour_of(last));
}

} // namespace vedette::story
