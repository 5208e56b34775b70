#pragma once

#include "pipeline/reports/words/owners.hpp"
#include "renderers/document/data.hpp"

namespace vedette {

/// One of the umpire's own numbers, as the reader knows it. It points into the view.
struct KnownNumber {
    const house::Number* number = nullptr;
    int value = 0;
    /// Those of the day that he was told of.
    std::vector<const NumberChanged*> changes;
};

struct NumberReturn {
    Owner owner;
    /// In the order of the rules. Never empty.
    std::vector<KnownNumber> numbers;
};

/// Those of one owner, without their changes.
std::vector<KnownNumber> numbers_known(const View& view, const Owner& owner);

/// The campaign's, and then those of sides, formations and places. A piece that is no fighting formation in play is
/// left out unless its numbers have moved. No level after `last` is given.
std::vector<NumberReturn> number_returns(const View& view, Level last = Level::place);

/// "up 3", "down 10"; or for a number with words, "changed from fair".
std::string change_in_words(const house::Number& number, long change, int now);

/// `will 82 (down 8, by the rule "Lost towns"); gold 20`
std::string numbers_in_words(const View& view, const NumberReturn& numbers);

/// Sets `numbers`, `numbers_unchanged` and `knows_numbers`.
void add_numbers(document::Data& data, const View& view);

} // namespace vedette
