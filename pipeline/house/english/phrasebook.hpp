#pragma once

#include "pipeline/house/questions.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/model/theatre.hpp"

#include <set>

namespace vedette::house {

/// Part of a formula: as it was written, and what it means.
struct Term {
    const formula::Syntax* syntax = nullptr;
    const Expression* expression = nullptr;

    static Term of(const Formula& formula) { return {&formula.syntax, &formula.expression}; }
    Operation operation() const { return expression->operation; }
    std::size_t size() const { return expression->arguments.size(); }
    /// Its syntax is null if nobody wrote it, as with the 100 of a percentage.
    Term operator[](std::size_t index) const;
    /// Nothing, unless it is a plain number.
    std::optional<Fraction> figure() const;
};

/// "odds", but not "loss" or "bonus"
bool is_plural(std::string_view name);
/// Whether `Phrasebook` has words for it, as it should for each that is declared.
bool has_english(Fact fact);

/// Puts bound formulas into English, as plain text.
class Phrasebook {
public:
    /// For players, it says nothing of a number that only the umpire knows, or of a secret order.
    Phrasebook(const Rules& rules, const Theatre& theatre, bool is_for_players)
        : rules_(rules), theatre_(theatre), is_for_players_(is_for_players) {}

    /// "d6 + its morale"
    std::string amount(Term term);
    /// The same for something that is added, where "and otherwise 0" goes without saying.
    std::string addend(Term term);
    /// An amount, in brackets unless it is one thing.
    std::string lone_amount(Term term);
    /// "it has marched at least 3 steps and the weather is rain"
    std::string condition(Term term, bool is_denied = false);
    /// With each formula in square brackets.
    std::string text(const Wording& wording);

    /// "it", "the attacker", "the French side"
    std::string person(const Who& who) const;
    /// "its fatigue", "the attacker's side's gold", "the weather"
    std::string number_of(const Number& number, const Who& who) const;
    /// "its", "the attacker's"
    std::string owning(const Who& who) const;

    bool hides(const Number& number) const { return is_for_players_ && number.known_to == KnownTo::umpire; }
    bool hides(const Expression& expression) const;

    /// Whom "it" stands for from now on, if that is known.
    void speak_of(std::optional<Level> level) { level_ = level; }
    /// Each `<formula>` that it has called by name, or has spelt out.
    const std::set<std::string>& named() const { return named_; }
    const std::set<std::string>& spelt_out() const { return spelt_out_; }

private:
    /// How firmly a phrase holds together.
    enum class Grip { loose, sum, product, whole };
    /// Whether a choice that may come to 0 says so.
    enum class Zero { said, unsaid };
    struct Phrase {
        std::string text;
        Grip grip = Grip::whole;
    };

    const NamedFormula* formula_named(Term term) const;
    Term opened(Term term);
    Phrase phrase(Term term, Zero zero = Zero::said);
    std::string at_least(Grip grip, Term term, Zero zero = Zero::said);
    Phrase arithmetic(Term term, Zero zero);
    std::string cases(Term term, Zero zero);
    std::string clause(Term term, bool is_denied);
    std::string clauses(Term term, bool is_denied);
    std::string comparison(Term left, Operation operation, Term right);
    std::string fact_as_amount(Term term);
    std::optional<std::string> fact_as_clause(Term term, bool is_denied);
    std::string filled(std::string_view form, Term term);
    std::string places_of(const Query& query, std::string_view last) const;
    std::string figure_beside(const Query* query, Term term);

    const Rules& rules_;
    const Theatre& theatre_;
    bool is_for_players_;
    std::optional<Level> level_;
    std::set<std::string> named_;
    std::set<std::string> spelt_out_;
};

/// "1,200", "−2", "2.5"
std::string figure_in_english(Fraction value);
/// "April" for 4. One that is no month is left in figures.
std::string month_in_english(Fraction month);

} // namespace vedette::house
