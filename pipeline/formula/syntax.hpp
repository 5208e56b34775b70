#pragma once

#include "pipeline/formula/fraction.hpp"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace vedette::formula {

/// A formula as it was written, before any name in it has a meaning.
struct Syntax {
    enum class Kind { number, text, dice, name, sign };

    Kind kind = Kind::number;
    /// The letter of the formula at which it stands, from 1.
    int at = 0;
    /// What was in the quotes; a name as typed; or a sign in its one spelling, such as "<=" or "and".
    std::string text;
    /// What came before the dot of a name.
    std::string owner;
    Fraction number;
    int dice = 0;
    int faces = 0;
    /// A sign's one or two, or those in a name's brackets.
    std::vector<Syntax> arguments;
};

struct Mistake {
    int at = 0;
    /// Whole sentences, the first without its capital.
    std::string cause;
};

std::variant<Syntax, Mistake> parse(std::string_view text);

} // namespace vedette::formula
