#pragma once

#include "pipeline/formula/syntax.hpp"
#include "pipeline/model/numbers.hpp"
#include "pipeline/support/diagnostics.hpp"

#include <memory>

namespace vedette::house {

using formula::Fraction;

/// Whom a fact is asked of, or an effect is done to.
enum class Role { subject, attacker, defender, winner, loser, enemy, old_holder, target, side, place, named };
constexpr auto names_of(Role /*value*/) {
    return std::array{"subject",    "attacker", "defender", "winner", "loser", "enemy",
                      "old-holder", "target",   "side",     "place",  "named"};
}

struct Who {
    /// Empty for the subject.
    std::string typed;
    Role role = Role::subject;
    Owner named;
};

/// vocabulary.cpp declares each.
enum class Fact {
    number,
    day,
    month,
    year,
    strength,
    full,
    infantry,
    cavalry,
    artillery,
    supplies,
    marched,
    marched_dark,
    forced,
    fought,
    hungry,
    ordered,
    entrenched,
    grade,
    formations,
    is,
    in,
    at,
    distance,
    town,
    walled,
    holds,
    held,
    held_near,
    holder,
    unheld,
    at_war,
    enemies,
    friends,
    line_home,
    won,
    beaten,
    attacking,
    losses,
    over_river,
    thrown,
    target,
    name,
    side,
    place,
    in_men,
};

/// A fact, with what was in its quotes. Steps are its Expression's argument.
struct Query {
    Fact fact = Fact::number;
    Who whose;
    /// Its place in `Rules::numbers`, for a number or for `held('worth')`.
    std::optional<std::size_t> number;
    /// The side that is asked about, if not its own.
    std::optional<SideKey> side;
    /// In order.
    std::vector<Place> places;
    /// It asks about the order's target, in place of `places`.
    bool of_target = false;
    /// Folded: whom it may be, a ground, or an order.
    std::string word;
    /// "attacker.fatigue", "holds('Leipzig')"
    std::string spelling;
};

enum class Operation {
    number,
    text,
    dice,
    fact,
    add,
    subtract,
    multiply,
    divide,
    negate,
    equal,
    unequal,
    less,
    at_most,
    more,
    at_least,
    all,
    any,
    deny,
    choose,
    least,
    most,
    floor,
    ceil,
    round,
    mod,
    size,
};

/// A formula whose names have their meanings. Threads may share it.
struct Expression {
    Operation operation = Operation::number;
    /// Its letter in the formula.
    int at = 0;
    Fraction value;
    /// Text; or for a number, the word that stood for it.
    std::string text;
    int dice = 0;
    int faces = 0;
    std::shared_ptr<const Query> query;
    std::vector<Expression> arguments;
};

struct Formula {
    /// The attribute that it is in, and its text as typed.
    std::string attribute;
    std::string text;
    Location where;
    formula::Syntax syntax;
    /// With each `<formula>` that it names written out.
    Expression expression;

    /// `in if="a + b", at letter 5: ` and the cause.
    Diagnostic mistake(int at, const std::string& cause) const;
};

/// Whether any part of it is so.
bool any_part(const Expression& expression, const auto& is_so) {
    if (is_so(expression)) {
        return true;
    }
    for (const Expression& argument : expression.arguments) {
        if (any_part(argument, is_so)) {
            return true;
        }
    }
    return false;
}

} // namespace vedette::house
