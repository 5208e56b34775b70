#include "pipeline/house/english/effect_phrases.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

class EffectWorder {
public:
    EffectWorder(const Effect& effect, const Circumstances& circumstances, Phrasebook& phrasebook)
        : effect_(effect), circumstances_(circumstances), phrasebook_(phrasebook), who_(phrasebook.person(effect.who)),
          side_(effect.who.role == Role::subject ? phrasebook.person({.role = Role::side}) : who_) {}

    std::string clause() {
        switch (effect_.act) {
        case Act::add: return number() + ' ' + change(Term::of(effect_.amount.value()));
        case Act::make: return number() + ' ' + verb("become") + ' ' + new_value();
        case Act::lose: return who_ + " loses " + toll();
        case Act::recover: return who_ + " gets back " + toll();
        case Act::halt: return who_ + " loses its next march";
        case Act::retreat: return who_ + " falls back " + (effect_.amount ? counted("step", "steps") : "1 step");
        case Act::raise: return raising();
        case Act::disband: return who_ + " is disbanded";
        case Act::take: return side_ + " takes " + place();
        case Act::throw_on: return throwing();
        case Act::again: return "use this table again";
        case Act::tell: return fmt::format("{} is told: “{}”", hearer(), phrasebook_.text(effect_.wording));
        case Act::rumour: return rumour();
        case Act::win: return circumstances_.settles_battle ? who_ + " wins the battle" : side_ + " wins the campaign";
        case Act::defeat: return side_ + " is out of the campaign";
        }
        return "";
    }

private:
    const Number* declared() const {
        return effect_.index ? &circumstances_.rules.numbers.at(*effect_.index) : nullptr;
    }

    std::string number() const {
        return declared() != nullptr ? phrasebook_.number_of(*declared(), effect_.who)
                                     : phrasebook_.owning(effect_.who) + " stock of food";
    }

    /// "falls", but "fall" after "its talents".
    std::string verb(const std::string& plain) const {
        return declared() != nullptr && is_plural(declared()->name) ? plain : plain + 's';
    }

    /// Whether it was written so, and is no named formula.
    static bool is_plainly(Term term, Operation operation) {
        return term.operation() == operation && term.syntax != nullptr && !term.syntax->arguments.empty();
    }

    std::string change(Term term) {
        if (phrasebook_.hides(*term.expression)) {
            return verb("change") + " by " + phrasebook_.amount(term);
        }
        if (is_plainly(term, Operation::choose)) {
            return changes(term);
        }
        if (term.figure() == Fraction(0)) {
            return verb("stay") == "stay" ? "stay as they are" : "stays as it is";
        }
        if (is_plainly(term, Operation::negate)) {
            return verb("fall") + " by " + phrasebook_.addend(term[0]);
        }
        const bool may_fall = any_part(*term.expression, [](const Expression& part) {
            return part.operation == Operation::negate || part.operation == Operation::subtract;
        });
        return verb(may_fall ? "change" : "rise") + " by " + phrasebook_.addend(term);
    }

    std::string changes(Term choice) {
        std::string said = is_plainly(choice[1], Operation::choose)
                               ? verb("change") + " by " + phrasebook_.lone_amount(choice[1])
                               : change(choice[1]);
        said += " if " + phrasebook_.condition(choice[0]);
        if (choice.size() < 3 || choice[2].figure() == Fraction(0)) {
            return said;
        }
        return said + (is_plainly(choice[2], Operation::choose) ? ", or else " : ", and otherwise ") +
               change(choice[2]);
    }

    std::string new_value() {
        const Term term = Term::of(effect_.amount.value());
        if (term.operation() == Operation::dice) {
            return "a throw of " + phrasebook_.amount(term);
        }
        const auto figure = term.figure();
        return figure && declared() != nullptr && !declared()->words.empty()
                   ? declared()->spelt(declared()->stored(*figure))
                   : phrasebook_.amount(term);
    }

    std::string counted(std::string_view one, std::string_view many) {
        const Term term = Term::of(effect_.amount.value());
        if (term.figure() || term.operation() == Operation::dice) {
            return fmt::format("{} {}", phrasebook_.amount(term), term.figure() == Fraction(1) ? one : many);
        }
        return fmt::format("as many {} as {}", many, phrasebook_.amount(term));
    }

    /// `(a + d100 - 1) / 100` is a hundredth of `a`, with the odd part as a chance of one more. This gives `a`.
    static std::optional<Term> diced_hundredths(Term term) {
        if (!is_plainly(term, Operation::divide) || term[1].figure() != Fraction(100) ||
            !is_plainly(term[0], Operation::subtract) || term[0][1].figure() != Fraction(1) ||
            !is_plainly(term[0][0], Operation::add)) {
            return std::nullopt;
        }
        const Expression& die = *term[0][0][1].expression;
        return die.dice == 1 && die.faces == 100 ? std::optional(term[0][0][0]) : std::nullopt;
    }

    /// `losses * 70%` is "70% of its loss in the battle".
    std::optional<std::string> as_a_percentage(Term term) {
        constexpr std::array strengths{Fact::strength, Fact::full,      Fact::infantry,
                                       Fact::cavalry,  Fact::artillery, Fact::losses};
        for (std::size_t index = 0; index < 2 && is_plainly(term, Operation::multiply); ++index) {
            const Term share = term[index];
            const Term whole = term[1 - index];
            if (is_plainly(share, Operation::divide) && share[1].syntax == nullptr && whole.expression->query &&
                contains(strengths, whole.expression->query->fact)) {
                return phrasebook_.amount(share) + " of " + phrasebook_.amount(whole);
            }
        }
        return std::nullopt;
    }

    std::optional<std::string> as_a_share(Term term) {
        if (phrasebook_.hides(*term.expression)) {
            return std::nullopt;
        }
        const auto product = diced_hundredths(term);
        if (!product || !is_plainly(*product, Operation::multiply) || (*product)[0].operation() != Operation::fact) {
            return as_a_percentage(term);
        }
        const std::string share = phrasebook_.lone_amount((*product)[1]);
        return fmt::format("{}{} of {}, rounded by a die", share, (*product)[1].figure() ? "%" : " per cent",
                           phrasebook_.amount((*product)[0]));
    }

    std::string toll() {
        const std::string arm = effect_.arm ? replace_all(std::string(name_of(*effect_.arm)), "-", " ") : "";
        const std::string from = arm.empty() ? "" : ", from its " + arm;
        const Term term = Term::of(effect_.amount.value());
        const std::string_view many = name_of(circumstances_.measure);
        switch (effect_.toll) {
        case Toll::men: {
            const auto share = as_a_share(term);
            return (share ? *share : counted(many == "men" ? "man" : many.substr(0, many.size() - 1), many)) + from;
        }
        case Toll::casualties: return counted("casualty", "casualties") + from;
        case Toll::share: break;
        }
        const std::string whole = arm.empty() ? "strength" : arm;
        return term.figure() ? fmt::format("{}% of its {}", phrasebook_.amount(term), whole)
                             : fmt::format("a percentage of its {} equal to {}", whole, phrasebook_.amount(term));
    }

    std::string place() const {
        return effect_.place.role == Role::subject || effect_.place.role == Role::place
                   ? "the place"
                   : phrasebook_.person(effect_.place);
    }

    std::string raising() {
        return fmt::format("{} raises {} at {}{}",
                           effect_.side.role == Role::subject ? side_ : phrasebook_.person(effect_.side),
                           circumstances_.rules.patterns.at(effect_.index.value()).name, place(), with_strength());
    }

    std::string with_strength() {
        return effect_.amount ? ", with a strength of " + phrasebook_.amount(Term::of(*effect_.amount)) : "";
    }

    std::string rumour() {
        return fmt::format("the enemy has a false report of {}{}{}", who_,
                           effect_.place.role == Role::subject ? "" : " at " + place(), with_strength());
    }

    std::string throwing() {
        const Table& table = circumstances_.rules.tables.at(effect_.index.value());
        const bool is_thrown = table.thrown && any_part(table.thrown->expression, [](const Expression& part) {
                                   return part.operation == Operation::dice;
                               });
        std::string said = fmt::format("{} “{}”",
                                       table.is_deck ? "draw a card from"
                                       : is_thrown   ? "throw on the table"
                                                     : "look up the table",
                                       table.name);
        said += effect_.who.role == Role::subject ? "" : " for " + who_;
        const auto plus = effect_.amount && !table.is_deck ? std::optional(Term::of(*effect_.amount)) : std::nullopt;
        if (!plus || plus->figure() == Fraction(0)) {
            return said;
        }
        return is_plainly(*plus, Operation::negate) ? said + ", taking off " + phrasebook_.addend((*plus)[0])
                                                    : said + ", adding " + phrasebook_.addend(*plus);
    }

    std::string hearer() const {
        switch (effect_.to) {
        case Hearers::all: return "everyone";
        case Hearers::umpire: return "the umpire";
        case Hearers::enemy: return phrasebook_.owning(effect_.who) + " enemy";
        case Hearers::own: break;
        }
        return who_ == "it" && side_ != "it" ? "its commander" : who_;
    }

    const Effect& effect_;
    const Circumstances& circumstances_;
    Phrasebook& phrasebook_;
    std::string who_;
    std::string side_;
};

} // namespace

std::string effect_in_english(const Effect& effect, const Circumstances& circumstances, Phrasebook& phrasebook) {
    const std::string clause =
        EffectWorder(effect, circumstances, phrasebook).clause() + (effect.act == Act::tell ? "" : ".");
    return effect.condition ? fmt::format("If {}, {}", phrasebook.condition(Term::of(*effect.condition)), clause)
                            : capitalised(clause);
}

} // namespace vedette::house
