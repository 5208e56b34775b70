#pragma once

#include "pipeline/dice/dice.hpp"

namespace vedette::kit {

/// The list must not be empty.
template <class List>
auto one_of(const List& list, Dice& dice) {
    return *std::next(list.begin(), dice.below(static_cast<int>(list.size())));
}

inline std::string one_of(std::initializer_list<std::string> list, Dice& dice) {
    return one_of<>(list, dice);
}

} // namespace vedette::kit
