#include "pipeline/house/english/phrasebook.hpp"
#include "pipeline/house/vocabulary.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

/// A fact as a quantity, as something that is so, and as something that is not. It need not have all three.
struct FactPhrases {
    Fact fact = Fact::day;
    std::string_view amount;
    std::string_view yes;
    std::string_view no;
};

constexpr std::array fact_phrases{
    FactPhrases{Fact::day, "the day's number"},
    FactPhrases{Fact::month, "the month"},
    FactPhrases{Fact::year, "the year"},
    FactPhrases{Fact::in_men, "", "strength is counted in men", "strength is counted in figures or points"},
    FactPhrases{Fact::strength, "{its} strength"},
    FactPhrases{Fact::full, "{its} full strength"},
    FactPhrases{Fact::infantry, "{its} strength in infantry", "{it} has infantry", "{it} has no infantry"},
    FactPhrases{Fact::cavalry, "{its} strength in cavalry", "{it} has cavalry", "{it} has no cavalry"},
    FactPhrases{Fact::artillery, "{its} strength in artillery", "{it} has artillery", "{it} has no artillery"},
    FactPhrases{Fact::supplies, "{its} stock of food", "{it} has food", "{it} has no food"},
    FactPhrases{Fact::marched, "the number of steps that {it} marched", "{it} marched", "{it} did not march"},
    FactPhrases{Fact::marched_dark, "the number of steps that {it} marched in the dark", "{it} marched in the dark",
                "{it} did not march in the dark"},
    FactPhrases{Fact::forced, "", "{it} forced its march", "{it} did not force its march"},
    FactPhrases{Fact::fought, "", "{it} fought", "{it} did not fight"},
    FactPhrases{Fact::hungry, "", "{it} went hungry", "{it} was fed"},
    FactPhrases{Fact::ordered, "", "{it} was ordered to {word}", "{it} was not ordered to {word}"},
    FactPhrases{Fact::entrenched, "", "{it} is dug in", "{it} is not dug in"},
    FactPhrases{Fact::grade, "{its} commander's grade (−1 if poor, 1 if gifted)"},
    FactPhrases{Fact::formations, "the number of formations that {side} has", "{side} has any formation left",
                "{side} has no formation left"},
    FactPhrases{Fact::is, "", "{it} is {name}", "{it} is not {name}"},
    FactPhrases{Fact::in, "", "{it} is in {word}", "{it} is not in {word}"},
    FactPhrases{Fact::at, "", "{it} is at {any}", "{it} is not at {any}"},
    FactPhrases{Fact::distance, "{its} distance in steps from {any}"},
    FactPhrases{Fact::town, "the size of {place} (1 for a village, 2 for a town, 3 for a city)",
                "{place} has a town or village", "{place} has no town or village"},
    FactPhrases{Fact::walled, "", "{place} is a walled town", "{place} is not a walled town"},
    FactPhrases{Fact::holds, "", "{side} holds {all}", "{side} does not hold {all}"},
    FactPhrases{Fact::held, "{total} places that {side} holds"},
    FactPhrases{Fact::held_near, "the number of places next to {place} that {side} holds",
                "{side} holds a place next to {place}", "{side} holds no place next to {place}"},
    FactPhrases{Fact::holder, "", "{side} holds {place}", "{side} does not hold {place}"},
    FactPhrases{Fact::unheld, "", "nobody holds {place}", "somebody holds {place}"},
    FactPhrases{Fact::at_war, "", "{it} is at war with {side}", "{it} is not at war with {side}"},
    FactPhrases{Fact::enemies, "the strength of {its} enemies {near}", "{it} has an enemy {near}",
                "{it} has no enemy {near}"},
    FactPhrases{Fact::friends, "the strength of {its} friends {near}", "{it} has friends {near}",
                "{it} has no friends {near}"},
    FactPhrases{Fact::line_home, "", "{it} has a clear way to a depot, no longer than {length}",
                "{it} has no clear way to a depot of {length} or less"},
    FactPhrases{Fact::won, "", "{it} won", "{it} did not win"},
    FactPhrases{Fact::beaten, "", "{it} was beaten", "{it} was not beaten"},
    FactPhrases{Fact::attacking, "", "{it} is attacking", "{it} is defending"},
    FactPhrases{Fact::losses, "{its} loss in the battle", "{it} had losses", "{it} had no losses"},
    FactPhrases{Fact::over_river, "", "the attack is over a river", "the attack is not over a river"},
    FactPhrases{Fact::thrown, "the throw"},
    FactPhrases{Fact::target, "what the order names"},
    FactPhrases{Fact::name, "{its} name"},
    FactPhrases{Fact::side, "{side}"},
    FactPhrases{Fact::place, "{place}"},
};

static_assert(std::ranges::all_of(fact_phrases, [](const FactPhrases& each) {
    return each.amount.empty() == is_yes_or_no(each.fact);
}));

const FactPhrases* phrases_for(Fact fact) {
    return find_by(fact_phrases, &FactPhrases::fact, fact);
}

/// What was in the last quotes of a fact's brackets.
std::string last_quoted(Term term) {
    const bool has_brackets = term.syntax != nullptr && !term.syntax->arguments.empty();
    return has_brackets ? term.syntax->arguments.back().text : replace_all(term.expression->query->word, "_", " ");
}

} // namespace

bool has_english(Fact fact) {
    return phrases_for(fact) != nullptr;
}

std::string Phrasebook::person(const Who& who) const {
    switch (who.role) {
    case Role::subject: return "it";
    case Role::attacker:
    case Role::defender:
    case Role::winner:
    case Role::loser:
    case Role::enemy:
    case Role::target: return fmt::format("the {}", name_of(who.role));
    case Role::old_holder: return "the former holder";
    case Role::side: return level_ == Level::side ? "it" : level_ == Level::place ? "its holder" : "its side";
    case Role::place: return level_ == Level::place ? "it" : "the place";
    case Role::named: break;
    }
    if (who.named.place) {
        return theatre_.map->name(*who.named.place);
    }
    return who.named.side ? fmt::format("the {} side", theatre_.side(*who.named.side).name) : who.typed;
}

std::string Phrasebook::owning(const Who& who) const {
    const std::string name = person(who);
    return name == "it" ? "its" : name + "'s";
}

std::string Phrasebook::number_of(const Number& number, const Who& who) const {
    if (number.level == Level::campaign) {
        return "the " + number.name;
    }
    const bool is_borrowed = who.role == Role::subject && level_ != number.level && number.level != Level::formation;
    return owning(is_borrowed ? Who{.role = number.level == Level::side ? Role::side : Role::place} : who) + ' ' +
           number.name;
}

std::string Phrasebook::places_of(const Query& query, std::string_view last) const {
    std::vector<std::string> names(query.places.size());
    std::ranges::transform(query.places, names.begin(), [&](Place place) { return theatre_.map->name(place); });
    return query.of_target ? "the target" : list_of(names, last);
}

std::string Phrasebook::filled(std::string_view form, Term term) {
    constexpr std::size_t most_listed = 6;
    const Query& query = *term.expression->query;
    const bool is_own = query.whose.role == Role::subject;
    const bool is_long = query.places.size() > most_listed;
    const std::string length = term.size() > 0 ? lone_amount(term[0]) : "";
    const std::string side = query.side ? person({.role = Role::named, .named = {.side = query.side}})
                             : is_own   ? person({.role = Role::side})
                                        : person(query.whose);
    const bool is_a_place = query.whose.role == Role::place || query.whose.named.place;
    return fmt::format(fmt::runtime(form), fmt::arg("it", person(query.whose)), fmt::arg("its", owning(query.whose)),
                       fmt::arg("side", side),
                       fmt::arg("place", is_own       ? person({.role = Role::place})
                                         : is_a_place ? person(query.whose)
                                                      : owning(query.whose) + " place"),
                       fmt::arg("word", query.word == "open" ? "open ground" : last_quoted(term)),
                       fmt::arg("name", query.side ? theatre_.side(*query.side).name : last_quoted(term)),
                       fmt::arg("any", is_long ? "any of " + last_quoted(term) : places_of(query, "or")),
                       fmt::arg("all", is_long ? "all of " + last_quoted(term) : places_of(query, "and")),
                       fmt::arg("total", query.number ? "the total " + rules_.numbers.at(*query.number).name + " of the"
                                                      : "the number of"),
                       fmt::arg("length", length),
                       fmt::arg("near", length == "0" ? "in the same place"
                                                      : "within " + length + (length == "1" ? " step" : " steps")));
}

std::string Phrasebook::fact_as_amount(Term term) {
    const Query& query = *term.expression->query;
    if (query.fact == Fact::number) {
        return number_of(rules_.numbers.at(query.number.value()), query.whose);
    }
    const FactPhrases* phrases = phrases_for(query.fact);
    return phrases != nullptr ? filled(phrases->amount, term) : query.spelling;
}

std::optional<std::string> Phrasebook::fact_as_clause(Term term, bool is_denied) {
    const FactPhrases* phrases = term.expression->query ? phrases_for(term.expression->query->fact) : nullptr;
    if (phrases == nullptr || phrases->yes.empty()) {
        return std::nullopt;
    }
    return filled(is_denied ? phrases->no : phrases->yes, term);
}

} // namespace vedette::house
