#include "pipeline/formula/syntax.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <boost/spirit/home/x3.hpp>
#include <boost/spirit/home/x3/binary.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace vedette::formula {
namespace {

namespace x3 = boost::spirit::x3;
using Letter = std::string_view::const_iterator;

/// Builds the tree on a stack. The grammar never goes back over anything that it has handed in.
class Builder {
public:
    explicit Builder(std::string_view text) : text_(text) {}

    int letter_at(Letter place) const {
        return 1 +
               static_cast<int>(std::count_if(text_.begin(), place, [](char byte) { return (byte & 0xC0) != 0x80; }));
    }

    void number(std::string_view typed) {
        const std::size_t point = typed.find('.');
        if (typed.size() > 1 && typed[0] == '0' && point != 1) {
            throw Mistake{at(typed), "a number cannot begin with 0. Write thousands with no comma, as in 4000."};
        }
        Mishaps mishaps;
        Fraction value;
        Fraction scale = 1;
        for (std::size_t index = 0; index < typed.size(); ++index) {
            if (index != point) {
                value = value.times(10, mishaps).plus(typed[index] - '0', mishaps);
                scale = scale.times(index > point ? 10 : 1, mishaps);
            }
        }
        if (mishaps.too_large) {
            throw Mistake{at(typed), "this number has over 15 figures, which is the limit."};
        }
        stack_.push_back({.at = at(typed), .number = value.over(scale, mishaps)});
    }

    void dice(std::string_view typed) {
        const std::size_t letter = typed.find_first_of("dD");
        const int count = letter == 0 ? 1 : parse_int(typed.substr(0, letter)).value_or(0);
        const int faces = parse_int(typed.substr(letter + 1)).value_or(0);
        if (count < 1 || count > limit::dice_in_a_throw || faces < 1 || faces > limit::faces_of_a_die) {
            throw Mistake{at(typed), fmt::format("{} cannot be thrown. Use 1 to {} dice, of 1 to {} faces.", typed,
                                                 limit::dice_in_a_throw, with_commas(limit::faces_of_a_die))};
        }
        stack_.push_back({.kind = Syntax::Kind::dice, .at = at(typed), .dice = count, .faces = faces});
    }

    void quoted(std::string_view typed) {
        const std::size_t mark = typed[0] == '\'' || typed[0] == '"' ? 1 : std::string_view("‘").size();
        stack_.push_back({.kind = Syntax::Kind::text,
                          .at = at(typed),
                          .text = replace_all(std::string(typed.substr(mark, typed.size() - 2 * mark)), "''", "'")});
    }

    void name(std::string_view typed) {
        stack_.push_back({.kind = Syntax::Kind::name, .at = at(typed), .text = std::string(typed)});
    }

    void member(std::string_view typed) {
        Syntax& whole = stack_.back();
        whole.kind = Syntax::Kind::name;
        whole.owner = std::exchange(whole.text, std::string(typed));
    }

    void argument(std::string_view /*typed*/) {
        Syntax last = take();
        stack_.back().arguments.push_back(std::move(last));
    }

    /// Each sends the grammar a level deeper, as a bracket does.
    void prefix(std::string_view typed) {
        const auto is_open = [](const Syntax& each) {
            return each.kind == Syntax::Kind::sign && each.arguments.empty();
        };
        if (std::cmp_equal(std::ranges::count_if(stack_, is_open), limit::formula_depth)) {
            throw Mistake{at(typed),
                          fmt::format("signs are nested over {} deep, which is the limit.", limit::formula_depth)};
        }
        push_sign(typed);
    }

    void infix(std::string_view typed) {
        Syntax left = take();
        push_sign(typed);
        stack_.back().arguments.push_back(std::move(left));
    }

    Syntax take() {
        Syntax last = std::move(stack_.back());
        stack_.pop_back();
        return last;
    }

private:
    int at(std::string_view typed) const { return letter_at(typed.begin()); }

    void push_sign(std::string_view typed) {
        stack_.push_back({.kind = Syntax::Kind::sign, .at = at(typed), .text = spelling_of(typed)});
    }

    static std::string spelling_of(std::string_view typed) {
        for (const auto& [other, usual] : {std::pair("−", "-"),
                                           {"–", "-"},
                                           {"×", "*"},
                                           {"÷", "/"},
                                           {"≤", "<="},
                                           {"≥", ">="},
                                           {"≠", "!="},
                                           {"<>", "!="},
                                           {"==", "="},
                                           {"below", "<"},
                                           {"above", ">"},
                                           {"at least", ">="},
                                           {"at most", "<="}}) {
            if (typed == other || fold(typed) == other) {
                return usual;
            }
        }
        return fold(typed);
    }

    std::string_view text_;
    std::vector<Syntax> stack_;
};

/// Hands the builder the text that `parser` matches.
auto noting(const auto& parser, void (Builder::*note)(std::string_view)) {
    return x3::omit[x3::raw[parser][([note](auto& context) {
        (x3::get<Builder>(context).get().*note)({x3::_attr(context).begin(), x3::_attr(context).end()});
    })]];
}

auto bytes_where(bool (*is_wanted)(unsigned char)) {
    return x3::byte_[([is_wanted](auto& context) { x3::_pass(context) = is_wanted(x3::_attr(context)); })];
}

/// A byte of a letter that UTF-8 writes in one or two, so Latin, Greek and Cyrillic but no quotes or dashes.
auto letter() {
    return bytes_where([](unsigned char byte) {
               return byte == '_' || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                      (byte >= 0x80 && byte < 0xE0 && byte != 0xC2);
           }) -
           (x3::lit("×") | x3::lit("÷"));
}

auto figure() {
    return bytes_where([](unsigned char byte) { return byte >= '0' && byte <= '9'; });
}

auto word(const std::string& small) {
    std::string large = small;
    std::ranges::transform(small, large.begin(),
                           [](char each) { return each == ' ' ? each : static_cast<char>(each - 'a' + 'A'); });
    return x3::lexeme[(x3::lit(small) | x3::lit(large) | x3::lit(capitalised(small))) >> !(letter() | figure())];
}

auto between(const char* opening, const char* closing) {
    return x3::lit(opening) >> *(x3::lit("''") | (x3::byte_ - x3::lit(closing))) >> x3::lit(closing);
}

const x3::rule<class Either> either = "value";
const x3::rule<class Both> both = "value";
const x3::rule<class Denial> denial = "value";
const x3::rule<class Sum> sum = "value";
const x3::rule<class Product> product = "value";
const x3::rule<class Signed> with_sign = "value";
const x3::rule<class Atom> atom = "value";

auto operand(const auto& parser) {
    return x3::expect[parser] >> noting(x3::eps, &Builder::argument);
}

auto then(const auto& sign, const auto& parser) {
    return noting(sign, &Builder::infix) >> operand(parser);
}

auto minus() {
    return x3::lit('-') | x3::lit("−") | x3::lit("–");
}

auto comparing() {
    return x3::lit("<=") | ">=" | "!=" | "<>" | "==" | '=' | '<' | '>' | "≤" | "≥" | "≠" | word("below") |
           word("above") | word("at least") | word("at most");
}

auto name() {
    return x3::lexeme[letter() >> *(letter() | figure())];
}

auto brackets() {
    return -('(' >> (')' | (operand(either) % (x3::lit(',') | ';') >> x3::expect[')'])));
}

auto member() {
    return '.' >> x3::expect[noting(name(), &Builder::member)];
}

const auto either_def = both >> *then(word("or"), both);
const auto both_def = denial >> *then(word("and"), denial);
const auto denial_def =
    (noting(word("not") >> !x3::lit('('), &Builder::prefix) >> operand(denial)) | (sum >> -then(comparing(), sum));
const auto sum_def = product >> *then(x3::lit('+') | minus(), product);
const auto product_def = with_sign >> *then(x3::lit('*') | '/' | "×" | "÷", with_sign);
const auto with_sign_def = (noting(x3::lit('+') | minus(), &Builder::prefix) >> operand(with_sign)) |
                           (atom >> -noting(x3::lit('%'), &Builder::infix));
const auto atom_def =
    noting(x3::lexeme[*figure() >> (x3::lit('d') | 'D') >> +figure() >> !letter()], &Builder::dice) |
    noting(x3::lexeme[(+figure() >> -('.' >> +figure())) | ('.' >> +figure())], &Builder::number) |
    ('(' >> x3::expect[either] >> x3::expect[')']) |
    (noting(x3::lexeme[between("'", "'") | between("\"", "\"") | between("‘", "’") | between("“", "”")],
            &Builder::quoted) >>
     -(member() >> brackets())) |
    (noting(name(), &Builder::name) >> -member() >> brackets());

BOOST_SPIRIT_DEFINE(either, both, denial, sum, product, with_sign, atom)

void check_size(std::string_view text, const Builder& builder) {
    if (text.size() > limit::formula_letters) {
        throw Mistake{
            1, fmt::format(
                   "this formula has over {} letters, which is the limit. Give a part of it a name, with <formula>.",
                   with_commas(limit::formula_letters))};
    }
    std::size_t depth = 0;
    for (Letter at = text.begin(); at != text.end(); ++at) {
        depth = depth + (*at == '(' ? 1 : 0) - (*at == ')' && depth > 0 ? 1 : 0);
        if (depth > limit::formula_depth) {
            throw Mistake{builder.letter_at(at),
                          fmt::format("brackets are nested over {} deep, which is the limit.", limit::formula_depth)};
        }
    }
}

std::string what_is_wrong_with(std::string_view rest, std::string_view wanted) {
    if (rest.empty()) {
        return wanted == "')'" ? "a bracket is left open. Add a \")\"." : "it ends too soon. Add a number or a name.";
    }
    const std::string next(rest.substr(0, rest.find(' ')));
    if (wanted == "value") {
        return rest.find_first_of("'\"") == 0 ? "a quote is left open. Add another at the end of the text."
                                              : fmt::format("a number or a name should come before \"{}\".", next);
    }
    switch (rest.front()) {
    case ')': return "this bracket was never opened. Take it out.";
    case ',': return "a comma belongs only between the brackets of a function. Write numbers as 4000 and 0.5.";
    case '<':
    case '>':
    case '=': return "only two things can be compared at once. Join comparisons with \"and\".";
    default: return fmt::format("\"{}\" cannot come here. Put a sign before it, such as +, * or \"and\".", next);
    }
}

} // namespace

std::variant<Syntax, Mistake> parse(std::string_view text) {
    Builder builder(text);
    const auto blank = x3::omit[x3::lit(' ') | '\t' | '\n' | '\r'];
    Letter reached = text.begin();
    std::string wanted;
    try {
        check_size(text, builder);
        x3::phrase_parse(reached, text.end(), x3::with<Builder>(std::ref(builder))[-x3::lit('=') >> x3::expect[either]],
                         blank);
        if (reached == text.end()) {
            return builder.take();
        }
    } catch (const x3::expectation_failure<Letter>& failure) {
        reached = failure.where();
        wanted = failure.which();
    } catch (const Mistake& mistake) {
        return mistake;
    }
    reached = std::find_if(reached, text.end(), [](char each) { return each != ' '; });
    return Mistake{builder.letter_at(reached), what_is_wrong_with({reached, text.end()}, wanted)};
}

} // namespace vedette::formula
