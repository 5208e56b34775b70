#include "pipeline/house/binding.hpp"

#include "limits/limits.hpp"
#include "pipeline/house/fact_binding.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette::house {
namespace {

using formula::Mistake;
using formula::Syntax;

/// In `a + b + c` each sign is a level, and whatever walks a formula goes down them all.
constexpr std::size_t most_levels = 10 * limit::formula_depth;

Operation operation_of_sign(const Syntax& sign) {
    static const std::map<std::string, Operation> signs{
        {"+", Operation::add},      {"-", Operation::subtract}, {"*", Operation::multiply},  {"/", Operation::divide},
        {"%", Operation::divide},   {"=", Operation::equal},    {"!=", Operation::unequal},  {"<", Operation::less},
        {"<=", Operation::at_most}, {">", Operation::more},     {">=", Operation::at_least}, {"and", Operation::all},
        {"or", Operation::any},     {"not", Operation::deny}};
    return sign.text == "-" && sign.arguments.size() == 1 ? Operation::negate : signs.at(sign.text);
}

/// `attacker.bonus` is the formula called bonus as the attacker sees it, so its `enemy.` is the defender.
Who seen_from(const Who& outer, Who inner) {
    if (inner.role == Role::subject) {
        return outer;
    }
    for (const auto& [one, other] :
         {std::pair(Role::attacker, Role::defender), {Role::winner, Role::loser}, {Role::enemy, Role::subject}}) {
        if (inner.role == Role::enemy && (outer.role == one || (outer.role == other && other != Role::subject))) {
            const Role role = outer.role == one ? other : one;
            return {role == Role::subject ? "" : std::string(name_of(role)), role};
        }
    }
    const bool is_relative = inner.role == Role::side || inner.role == Role::place || inner.role == Role::enemy;
    if (is_relative && outer.role != Role::subject) {
        throw Mistake{0, fmt::format("this formula uses \"{}.\", so it cannot be asked of {}. Write it out here.",
                                     inner.typed, outer.typed)};
    }
    return inner;
}

/// Where a part stands.
struct Use : Wanted {
    /// It is what a named formula comes to, so whether it fits depends on where that is named.
    bool is_outcome = false;

    int letter_of(const Syntax& syntax) const { return is_outcome ? 0 : syntax.at; }
};

class Binder {
public:
    Binder(const Rules& rules, const Names& names) : rules_(rules), names_(names) {}

    const std::vector<Mistake>& mistakes() const { return mistakes_; }

    Expression bound(const Syntax& syntax, Use wanted, const Who& outer) {
        Expression expression{.at = within_.empty() ? syntax.at : named_at_};
        const std::size_t level = level_;
        try {
            if (++terms_ == limit::formula_terms) {
                throw Mistake{
                    0, fmt::format("with the formulas that it names, this has over {} parts, which is the limit.",
                                   with_commas(limit::formula_terms))};
            }
            if (level == most_levels) {
                terms_ = limit::formula_terms; // The rest is passed over.
                throw Mistake{
                    0, fmt::format("this has over {} signs in one run, which is the limit. Group them in brackets.",
                                   most_levels)};
            }
            if (terms_ < limit::formula_terms) {
                ++level_;
                fill(expression, syntax, wanted, outer);
            }
            level_ = level;
            return expression;
        } catch (const Mistake& mistake) {
            level_ = level;
            // A named formula's own mistakes are reported where it is written.
            if (within_.empty() || mistake.at == 0) {
                mistakes_.push_back({within_.empty() && mistake.at != 0 ? mistake.at : expression.at, mistake.cause});
            }
            return {.at = expression.at};
        }
    }

private:
    void fill(Expression& expression, const Syntax& syntax, Use wanted, const Who& outer) {
        switch (syntax.kind) {
        case Syntax::Kind::number: expression.value = syntax.number; break;
        case Syntax::Kind::dice:
            expression.operation = Operation::dice;
            expression.dice = syntax.dice;
            expression.faces = syntax.faces;
            break;
        case Syntax::Kind::text: fill_text(expression, syntax, wanted); break;
        case Syntax::Kind::name: fill_name(expression, syntax, wanted, outer); break;
        case Syntax::Kind::sign:
            expression.operation = operation_of_sign(syntax);
            wanted = {{.number = number_among(syntax.arguments, wanted.is_outcome ? nullptr : wanted.number)}};
            fill_arguments(expression, syntax, wanted, outer);
            if (syntax.text == "%") {
                expression.arguments.push_back({.at = expression.at, .value = 100});
            }
            break;
        }
    }

    void fill_arguments(Expression& expression, const Syntax& syntax, Use wanted, const Who& outer) {
        for (const Syntax& argument : syntax.arguments) {
            const bool is_branch = expression.operation == Operation::choose && !expression.arguments.empty();
            const Use figure{{.number = wanted.is_outcome ? nullptr : wanted.number}};
            expression.arguments.push_back(bound(argument, is_branch ? wanted : figure, outer));
        }
    }

    /// In `weather = 'rain'`, the word is one of the weather's.
    const Number* number_among(const std::vector<Syntax>& terms, const Number* otherwise) const {
        for (const Syntax& term : terms) {
            const Number* number = term.kind == Syntax::Kind::name ? rules_.number(term.text) : nullptr;
            if (number != nullptr && !number->words.empty()) {
                return number;
            }
        }
        return otherwise;
    }

    void fill_text(Expression& expression, const Syntax& syntax, Use wanted) const {
        expression.text = syntax.text;
        if (wanted.may_be_text) {
            expression.operation = Operation::text;
            return;
        }
        const bool is_for_one = wanted.number != nullptr && !wanted.number->words.empty();
        std::set<int> values;
        std::vector<std::string> words;
        for (const Number& number : is_for_one ? std::span(wanted.number, 1) : std::span(rules_.numbers)) {
            words.insert(words.end(), number.words.begin(), number.words.end());
            if (const auto value = parse_int(syntax.text) ? std::nullopt : number.read(syntax.text)) {
                values.insert(*value);
            }
        }
        if (values.size() > 1) {
            throw Mistake{
                wanted.letter_of(syntax),
                fmt::format("'{}' is a word of more than one number. Compare it with one of them.", syntax.text)};
        }
        if (values.empty()) {
            throw Mistake{
                wanted.letter_of(syntax),
                fmt::format("'{0}' is text, and a number is needed here. {1}", syntax.text,
                            words.empty()
                                ? fmt::format("To ask who or where it is, write is('{0}') or at('{0}').", syntax.text)
                                : suggest(syntax.text, words))};
        }
        expression.value = *values.begin();
    }

    void fill_name(Expression& expression, const Syntax& syntax, Use wanted, const Who& outer) {
        const std::string key = key_of(syntax.text);
        const auto functions = declared_functions();
        if (const auto* function = find_by(functions, &FunctionDeclaration::name, key);
            function != nullptr && syntax.owner.empty()) {
            if (syntax.arguments.size() < function->fewest || syntax.arguments.size() > function->most) {
                throw Mistake{syntax.at,
                              fmt::format("{} cannot take {}. Write it as in {}.", function->name,
                                          count_in_words(std::ssize(syntax.arguments), "value"), function->example)};
            }
            expression.operation = function->operation;
            return fill_arguments(expression, syntax, wanted, outer);
        }
        const auto owner = syntax.owner.empty() ? Who{} : who_is(syntax.owner, names_);
        if (!owner) {
            throw Mistake{syntax.at, why_nobody(syntax.owner, names_)};
        }
        const Who whose = seen_from(outer, *owner);
        if (const NamedFormula* named = called(rules_.formulas, key); named != nullptr && syntax.arguments.empty()) {
            return fill_named(expression, *named, wanted, whose);
        }
        if ((key == "true" || key == "false") && rules_.number(key) == nullptr) {
            expression.value = key == "true" ? 1 : 0;
            return;
        }
        expression.operation = Operation::fact;
        expression.query = std::make_shared<const Query>(query_for(syntax, whose, rules_, names_));
        if (const Fact fact = expression.query->fact; fact != Fact::number) {
            if (declaration_of(fact).is_text && !wanted.may_be_text) {
                throw Mistake{wanted.letter_of(syntax),
                              fmt::format("\"{}\" is text, which only a <tell> can use. To ask who or where "
                                          "it is, write is('…') or at('…').",
                                          key)};
            }
            if (declaration_of(fact).asks == Asks::steps) {
                fill_arguments(expression, syntax, {}, outer);
            }
        }
    }

    void fill_named(Expression& expression, const NamedFormula& named, Use wanted, const Who& whose) {
        if (contains(within_, named.name) || within_.size() > limit::formula_depth) {
            throw Mistake{0, contains(within_, named.name)
                                 ? fmt::format("these formulas name each other in a ring: {} and {} again.",
                                               join(within_, ", "), named.name)
                                 : fmt::format("formulas name each other over {} deep, which is the limit.",
                                               limit::formula_depth)};
        }
        named_at_ = expression.at;
        within_.push_back(named.name);
        wanted.is_outcome = true;
        expression = bound(named.formula.syntax, wanted, whose);
        within_.pop_back();
    }

    const Rules& rules_;
    const Names& names_;
    std::vector<Mistake> mistakes_;
    std::size_t terms_ = 0;
    std::size_t level_ = 0;
    /// The named formulas that are being written out, and the letter at which the first was named.
    std::vector<std::string> within_;
    int named_at_ = 0;
};

} // namespace

std::optional<Owner> Names::find(std::string_view typed) const {
    if (const Side* side = theatre.side_named(typed)) {
        return Owner{.side = side->key};
    }
    const std::string folded = fold(typed);
    for (const Piece& piece : pieces) {
        if (fold(piece.name) == folded || fold(piece.key.text) == folded) {
            return Owner{.piece = piece.key};
        }
    }
    const auto place = theatre.map->find(typed);
    return place ? std::optional(Owner{.place = place}) : std::nullopt;
}

std::vector<std::string> Names::of_owners() const {
    std::vector<std::string> all = theatre.side_names();
    std::ranges::transform(pieces, std::back_inserter(all), &Piece::name);
    std::ranges::transform(theatre.map->towns, std::back_inserter(all), &Town::name);
    return all;
}

std::optional<Formula> read_formula(std::string attribute, std::string text, Location where, Diagnostics& diagnostics) {
    Formula read{std::move(attribute), std::move(text), std::move(where)};
    auto parsed = formula::parse(read.text);
    if (const auto* mistake = std::get_if<Mistake>(&parsed)) {
        Diagnostic diagnostic = read.mistake(mistake->at, mistake->cause);
        diagnostic.is_unreadable = true;
        diagnostics.add(std::move(diagnostic));
        return std::nullopt;
    }
    read.syntax = std::get<Syntax>(std::move(parsed));
    return read;
}

Wording read_wording(const std::string& text, const Location& where, Diagnostics& diagnostics) {
    Wording wording(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_doubled = (text[at] == '{' || text[at] == '}') && text[at + 1] == text[at];
        const std::size_t end = text[at] == '{' ? text.find('}', at) : at;
        if (text[at] != '{' || is_doubled) {
            wording.back().text += text[at];
            at += is_doubled ? 1 : 0;
        } else if (end == std::string::npos) {
            diagnostics.error(where,
                              "this text has a { that is never closed. Add a }, or write {{ for the brace itself.");
            break;
        } else {
            wording.back().formula = read_formula("", text.substr(at + 1, end - at - 1), where, diagnostics);
            wording.emplace_back();
            at = end;
        }
    }
    return wording;
}

void bind(Formula& formula, const Rules& rules, const Names& names, Diagnostics& diagnostics, Wanted wanted) {
    Binder binder(rules, names);
    formula.expression = binder.bound(formula.syntax, {wanted}, {});
    std::set<std::pair<int, std::string>> told;
    for (const Mistake& mistake : binder.mistakes()) {
        if (told.emplace(mistake.at, mistake.cause).second) {
            diagnostics.add(formula.mistake(mistake.at, mistake.cause));
        }
    }
}

std::optional<Who> who_is(const std::string& typed, const Names& names) {
    const auto role = enum_named<Role>(replace_all(key_of(typed), "_", "-"));
    if (role && role != Role::named) {
        return Who{typed, *role};
    }
    const auto named = names.find(typed);
    return named ? std::optional(Who{typed, Role::named, *named}) : std::nullopt;
}

std::string why_nobody(const std::string& typed, const Names& names) {
    std::vector<std::string> all = all_names<Role>();
    std::erase_if(all, [](const std::string& role) { return role == "named" || role == "subject"; });
    std::ranges::move(names.of_owners(), std::back_inserter(all));
    return fmt::format("there is no side, formation or place \"{}\". {}", typed, suggest(typed, all));
}

} // namespace vedette::house
