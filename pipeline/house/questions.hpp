#pragma once

#include "pipeline/house/expression.hpp"

#include <algorithm>

namespace vedette::house {

constexpr bool is_yes_or_no(Fact fact) {
    using enum Fact;
    constexpr std::array questions{in_men,    forced, fought, hungry,    ordered,   entrenched, is,
                                   in,        at,     walled, holds,     holder,    unheld,     at_war,
                                   line_home, won,    beaten, attacking, over_river};
    return std::ranges::find(questions, fact) != questions.end();
}

/// Whether it comes to yes or no.
inline bool is_a_question(const Expression& expression) {
    constexpr std::array questions{Operation::equal,   Operation::unequal, Operation::less,
                                   Operation::at_most, Operation::more,    Operation::at_least,
                                   Operation::all,     Operation::any,     Operation::deny};
    return expression.query ? is_yes_or_no(expression.query->fact)
                            : std::ranges::find(questions, expression.operation) != questions.end();
}

} // namespace vedette::house
