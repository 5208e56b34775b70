#include "pipeline/house/english/phrasebook.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

struct Comparing {
    Operation operation = Operation::equal;
    Operation opposite = Operation::unequal;
    std::string_view words;
};

constexpr std::array comparings{Comparing{Operation::equal, Operation::unequal, ""},
                                Comparing{Operation::unequal, Operation::equal, "not "},
                                Comparing{Operation::less, Operation::at_least, "less than "},
                                Comparing{Operation::at_most, Operation::more, "at most "},
                                Comparing{Operation::more, Operation::at_most, "more than "},
                                Comparing{Operation::at_least, Operation::less, "at least "}};

const Comparing* comparing_by(Operation operation) {
    return find_by(comparings, &Comparing::operation, operation);
}

Operation mirror_of(Operation operation) {
    for (const auto& [one, other] :
         {std::pair(Operation::less, Operation::more), {Operation::at_most, Operation::at_least}}) {
        if (operation == one || operation == other) {
            return operation == one ? other : one;
        }
    }
    return operation;
}

bool is_fixed(Term term) {
    return !any_part(*term.expression,
                     [](const Expression& part) { return part.query || part.operation == Operation::dice; });
}

/// "the month is after May"
std::string compared_in_time(const std::string& one, Operation operation, const std::string& other) {
    const bool is_later = operation == Operation::more || operation == Operation::at_least;
    return operation == Operation::more || operation == Operation::less
               ? fmt::format("{} is {} {}", one, is_later ? "after" : "before", other)
               : fmt::format("{} is {} or {}", one, other, is_later ? "later" : "earlier");
}

/// False unless each way of it is text.
bool gather_texts(const Expression& expression, std::vector<std::string>& texts) {
    if (expression.operation == Operation::text) {
        texts.push_back(expression.text);
        return true;
    }
    return expression.operation == Operation::choose &&
           std::ranges::all_of(std::span(expression.arguments).subspan(1),
                               [&](const Expression& way) { return gather_texts(way, texts); });
}

} // namespace

bool is_plural(std::string_view name) {
    return name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us");
}

std::string month_in_english(Fraction month) {
    constexpr std::array names{"January", "February", "March",     "April",   "May",      "June",
                               "July",    "August",   "September", "October", "November", "December"};
    const bool is_one = month.is_whole() && month >= Fraction(1) && month <= Fraction(std::ssize(names));
    return is_one ? names.at(static_cast<std::size_t>(month.floor() - 1)) : figure_in_english(month);
}

std::string figure_in_english(Fraction value) {
    if (value < Fraction(0)) {
        return "−" + figure_in_english(-value);
    }
    return value.is_whole() ? with_commas(value.floor()) : value.text();
}

Term Term::operator[](std::size_t index) const {
    const bool is_written = syntax != nullptr && index < syntax->arguments.size();
    return {is_written ? &syntax->arguments[index] : nullptr, &expression->arguments.at(index)};
}

std::optional<Fraction> Term::figure() const {
    if (operation() == Operation::negate) {
        const auto inner = (*this)[0].figure();
        return inner ? std::optional(-*inner) : std::nullopt;
    }
    return operation() == Operation::number ? std::optional(expression->value) : std::nullopt;
}

bool Phrasebook::hides(const Expression& expression) const {
    return is_for_players_ && any_part(expression, [&](const Expression& part) {
               if (part.query && part.query->fact == Fact::ordered) {
                   const OwnOrder* order = rules_.order(part.query->word);
                   return order != nullptr && order->is_secret;
               }
               return part.query && part.query->number && hides(rules_.numbers.at(*part.query->number));
           });
}

const NamedFormula* Phrasebook::formula_named(Term term) const {
    const bool is_name =
        term.syntax != nullptr && term.syntax->kind == formula::Syntax::Kind::name && term.syntax->arguments.empty();
    return is_name ? called(rules_.formulas, term.syntax->text) : nullptr;
}

/// A named formula as it is written out.
Term Phrasebook::opened(Term term) {
    const NamedFormula* named = formula_named(term);
    if (named == nullptr) {
        return term;
    }
    spelt_out_.insert(named->name);
    return opened({&named->formula.syntax, term.expression});
}

std::string Phrasebook::amount(Term term) {
    return hides(*term.expression) ? "a secret amount" : phrase(term).text;
}

std::string Phrasebook::addend(Term term) {
    return hides(*term.expression) ? amount(term) : phrase(term, Zero::unsaid).text;
}

std::string Phrasebook::lone_amount(Term term) {
    return hides(*term.expression) ? amount(term) : at_least(Grip::whole, term);
}

std::string Phrasebook::at_least(Grip grip, Term term, Zero zero) {
    const Phrase said = phrase(term, zero);
    return said.grip < grip ? '(' + said.text + ')' : said.text;
}

Phrasebook::Phrase Phrasebook::phrase(Term term, Zero zero) {
    const Expression& expression = *term.expression;
    if (is_a_question(expression)) {
        return {"1 if " + clause(term, false) + (zero == Zero::said ? ", and otherwise 0" : ""), Grip::loose};
    }
    term = term.figure() ? opened(term) : term;
    if (const NamedFormula* named = formula_named(term)) {
        named_.insert(named->name);
        const auto role = enum_named<Role>(replace_all(key_of(term.syntax->owner), "_", "-"));
        const std::string whose = term.syntax->owner.empty() ? "the"
                                  : role                     ? owning({term.syntax->owner, *role})
                                                             : term.syntax->owner + "'s";
        return {whose + ' ' + named->name};
    }
    if (expression.operation == Operation::text ||
        (expression.operation == Operation::number && !expression.text.empty())) {
        return {expression.text};
    }
    if (const auto figure = term.figure()) {
        return {figure_in_english(*figure)};
    }
    if (expression.operation == Operation::dice) {
        return {fmt::format("{}d{}", expression.dice == 1 ? "" : std::to_string(expression.dice), expression.faces)};
    }
    return expression.query ? Phrase{fact_as_amount(term)} : arithmetic(term, zero);
}

Phrasebook::Phrase Phrasebook::arithmetic(Term term, Zero zero) {
    const auto joined = [&](std::string_view sign, Grip grip, Grip right) {
        const Zero of_parts = grip == Grip::sum ? Zero::unsaid : Zero::said;
        const std::string left = at_least(grip, term[0], of_parts);
        return Phrase{fmt::format("{} {} {}", left, sign, at_least(right, term[1], of_parts)), grip};
    };
    const auto rounded = [&](std::string_view how) {
        return Phrase{fmt::format("{}, {}", at_least(Grip::sum, term[0]), how), Grip::loose};
    };
    const auto choice = [&](std::string_view of_two, std::string_view of_more) {
        std::vector<std::string> items(term.size());
        for (std::size_t index = 0; index < items.size(); ++index) {
            items[index] = at_least(Grip::product, term[index]);
        }
        return Phrase{fmt::format("the {} of {}", items.size() == 2 ? of_two : of_more, list_of(items)), Grip::loose};
    };
    switch (term.operation()) {
    case Operation::add: return joined("+", Grip::sum, Grip::sum);
    case Operation::subtract: return joined("−", Grip::sum, Grip::product);
    case Operation::multiply: return joined("×", Grip::product, Grip::whole);
    case Operation::divide:
        return term[1].syntax == nullptr ? Phrase{at_least(Grip::whole, term[0]) + '%'}
                                         : joined("÷", Grip::product, Grip::whole);
    case Operation::negate: return {"minus " + at_least(Grip::whole, term[0]), Grip::loose};
    case Operation::choose: return {cases(term, zero), Grip::loose};
    case Operation::least: return choice("lesser", "least");
    case Operation::most: return choice("greater", "greatest");
    case Operation::floor: return rounded("rounded down");
    case Operation::ceil: return rounded("rounded up");
    case Operation::round: return rounded("to the nearest whole number");
    case Operation::size: return rounded("without any minus sign");
    case Operation::mod: return {"the remainder of " + joined("÷", Grip::whole, Grip::whole).text, Grip::loose};
    case Operation::number:
    case Operation::text:
    case Operation::dice:
    case Operation::fact:
    case Operation::equal:
    case Operation::unequal:
    case Operation::less:
    case Operation::at_most:
    case Operation::more:
    case Operation::at_least:
    case Operation::all:
    case Operation::any:
    case Operation::deny: break;
    }
    throw BrokenInvariant("an operation is no arithmetic");
}

/// "2 if it fought, or else 1 if it marched".
std::string Phrasebook::cases(Term term, Zero zero) {
    std::string said = at_least(Grip::sum, term[1], zero);
    said += " if " + clause(term[0], false);
    if (term.size() < 3 ? term[1].operation() == Operation::text
                        : term[2].operation() == Operation::text && term[2].expression->text.empty()) {
        return said;
    }
    if (term.size() < 3 || (term[2].figure() == Fraction(0) && term[2].expression->text.empty())) {
        return zero == Zero::said ? said + ", and otherwise 0" : said;
    }
    const bool goes_on = term[2].operation() == Operation::choose && formula_named(term[2]) == nullptr;
    return said + (goes_on ? ", or else " + cases(term[2], zero) : ", and otherwise " + at_least(Grip::sum, term[2]));
}

std::string Phrasebook::condition(Term term, bool is_denied) {
    return hides(*term.expression) ? "a secret condition is met" : clause(term, is_denied);
}

std::string Phrasebook::clause(Term term, bool is_denied) {
    term = is_a_question(*term.expression) ? opened(term) : term;
    if (term.operation() == Operation::deny) {
        return clause(term[0], !is_denied);
    }
    if (term.operation() == Operation::all || term.operation() == Operation::any) {
        return clauses(term, is_denied);
    }
    if (const Comparing* how = comparing_by(term.operation())) {
        const Operation operation = is_denied ? how->opposite : how->operation;
        return is_fixed(term[0]) && !is_fixed(term[1]) ? comparison(term[1], mirror_of(operation), term[0])
                                                       : comparison(term[0], operation, term[1]);
    }
    const auto said = formula_named(term) == nullptr ? fact_as_clause(term, is_denied) : std::nullopt;
    return said ? *said : at_least(Grip::sum, term) + (is_denied ? " is 0" : " is not 0");
}

/// Where "and" and "or" are mixed, the inner ones have brackets.
std::string Phrasebook::clauses(Term term, bool is_denied) {
    const bool needs_all = (term.operation() == Operation::all) != is_denied;
    std::vector<std::string> parts;
    const auto gather = [&](const auto& self, Term part, bool denied) -> void {
        part = is_a_question(*part.expression) ? opened(part) : part;
        const bool is_list = part.operation() == Operation::all || part.operation() == Operation::any;
        if (part.operation() == Operation::deny) {
            self(self, part[0], !denied);
        } else if (!is_list) {
            parts.push_back(clause(part, denied));
        } else if (((part.operation() == Operation::all) != denied) != needs_all) {
            parts.push_back('(' + clause(part, denied) + ')');
        } else {
            for (std::size_t index = 0; index < part.size(); ++index) {
                self(self, part[index], denied);
            }
        }
    };
    gather(gather, term, is_denied);
    return list_of(parts, needs_all ? "and" : "or");
}

/// What a fact is compared with, in that fact's own terms.
std::string Phrasebook::figure_beside(const Query* query, Term term) {
    const auto figure = query != nullptr && formula_named(term) == nullptr ? term.figure() : std::nullopt;
    if (figure && query->fact == Fact::month) {
        return month_in_english(*figure);
    }
    if (figure && query->fact == Fact::year) {
        return *figure < Fraction(0) ? (-*figure).text() + " BC" : figure->text();
    }
    if (figure && query->fact == Fact::number && *figure >= Fraction(0) && figure->is_whole()) {
        const std::vector<std::string>& words = rules_.numbers.at(query->number.value()).words;
        if (figure->floor() < std::ssize(words)) {
            return words[static_cast<std::size_t>(figure->floor())];
        }
    }
    return at_least(Grip::sum, term);
}

std::string Phrasebook::comparison(Term left, Operation operation, Term right) {
    const Comparing* how = comparing_by(operation);
    const Query* query = formula_named(left) == nullptr ? left.expression->query.get() : nullptr;
    const bool is_none = operation == Operation::equal;
    const bool is_some = operation == Operation::unequal || operation == Operation::more;
    if (query != nullptr && right.figure() == Fraction(0) && (is_none || is_some || operation == Operation::at_most)) {
        if (const auto said = fact_as_clause(left, !is_some)) {
            return *said;
        }
    }
    const std::string other = figure_beside(query, right);
    if (query != nullptr && query->fact == Fact::marched && right.figure() && operation != Operation::unequal) {
        return fmt::format("{} marched {}{} {}", person(query->whose), is_none ? "just " : how->words, other,
                           other == "1" ? "step" : "steps");
    }
    const std::string one = at_least(Grip::sum, left);
    if (query != nullptr && (query->fact == Fact::month || query->fact == Fact::year) && !is_none &&
        operation != Operation::unequal) {
        return compared_in_time(one, operation, other);
    }
    const bool is_own_name = formula_named(left) != nullptr || (query != nullptr && query->fact == Fact::number);
    return fmt::format("{}{} {} {}{}", left.operation() == Operation::dice ? "a throw of " : "", one,
                       is_own_name && is_plural(one) ? "are" : "is", how->words, other);
}

std::string Phrasebook::text(const Wording& wording) {
    std::string said;
    for (const Passage& passage : wording) {
        said += passage.text;
        if (!passage.formula) {
            continue;
        }
        const Term term = Term::of(*passage.formula);
        if (std::vector<std::string> texts; gather_texts(*term.expression, texts)) {
            said += '[' + join(texts, " / ") + ']';
        } else if (hides(*term.expression)) {
            said += "[…]";
        } else {
            const std::string name = amount(term);
            said += term.figure() ? name : '[' + name.substr(name.starts_with("the ") ? 4 : 0) + ']';
        }
    }
    return said;
}

} // namespace vedette::house
