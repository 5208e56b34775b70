#include "pipeline/house/english/explanation.hpp"

#include "limits/limits.hpp"
#include "pipeline/house/english/effect_phrases.hpp"
#include "pipeline/house/english/openness.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

std::string_view kept_for(Level level) {
    switch (level) {
    case Level::side: return "each side";
    case Level::formation: return "each formation";
    case Level::place: return "each place";
    case Level::campaign: break;
    }
    return "the whole campaign";
}

std::string_view who_knows(const Number& number) {
    if (number.known_to != KnownTo::own) {
        return number.known_to == KnownTo::all ? "everyone" : "the umpire alone";
    }
    return number.level == Level::campaign ? "every side"
           : number.level == Level::place  ? "its holder alone"
                                           : "its own side alone";
}

std::string bounds_of(const Number& number) {
    if (!number.words.empty()) {
        return fmt::format(" It is {}.", list_of(number.words, "or"));
    }
    if (number.least && number.most) {
        return fmt::format(" It runs from {} to {}.", figure_in_english(*number.least),
                           figure_in_english(*number.most));
    }
    return number.least  ? fmt::format(" It is never less than {}.", figure_in_english(*number.least))
           : number.most ? fmt::format(" It is never more than {}.", figure_in_english(*number.most))
                         : "";
}

std::string occasion_of(const Rule& rule) {
    const std::string each = rule.level == Level::campaign ? "" : fmt::format(", for {}", kept_for(rule.level));
    switch (rule.when) {
    case Moment::dawn: return "At dawn" + each;
    case Moment::night: return "At night" + each;
    case Moment::capture:
        return rule.level == Level::formation ? "When a formation takes a place"
               : rule.level == Level::side    ? "When a side takes a place"
                                              : "When a place is taken";
    case Moment::battle: break;
    }
    return rule.level == Level::place      ? "After a battle, for the place where it was fought"
           : rule.level == Level::campaign ? "After a battle"
                                           : "After a battle" + each + " that was in it";
}

std::string_view what_follows(Takes takes) {
    switch (takes) {
    case Takes::place: return ", and then a place, which is its target";
    case Takes::formation: return ", and then a formation, which is its target";
    case Takes::amount: return ", and then an amount";
    case Takes::nothing: break;
    }
    return "";
}

/// The end rows take any throw beyond them. That goes without saying where plain dice cannot pass them.
Span open_ends_of(const Table& table) {
    Span ends{limit::house_number, -limit::house_number};
    for (const Row& row : table.rows) {
        for (const Span& span : row.spans) {
            ends = {std::min(ends.low, span.low), std::max(ends.high, span.high)};
        }
    }
    if (table.thrown && table.thrown->expression.operation == Operation::dice) {
        const Expression& dice = table.thrown->expression;
        ends = {ends.low > dice.dice ? ends.low : -limit::house_number,
                ends.high < dice.dice * dice.faces ? ends.high : limit::house_number};
    }
    return ends;
}

/// The months or words that a row is for, if its table looks up such a thing. Otherwise none.
std::vector<std::string> names_on(const Row& row, const Table& table, const Rules& rules) {
    constexpr int months = 12;
    const Query* query = table.thrown ? table.thrown->expression.query.get() : nullptr;
    const bool is_month = query != nullptr && query->fact == Fact::month;
    const Number* number =
        query != nullptr && query->fact == Fact::number ? &rules.numbers.at(query->number.value()) : nullptr;
    const int last = is_month ? months : number != nullptr ? static_cast<int>(number->words.size()) - 1 : -1;
    std::vector<std::string> names;
    for (int value = is_month ? 1 : 0; value <= last; ++value) {
        if (table.row_for(value) == &row) {
            names.push_back(is_month ? month_in_english(value) : number->spelt(value));
        }
    }
    return names;
}

std::string on_in_english(const Table& table, const Row& row, Span open_ends) {
    long cards = 0;
    std::vector<std::string> parts;
    parts.reserve(row.spans.size());
    for (const auto& [low, high] : row.spans) {
        cards += long{high} - low + 1;
        if (low == open_ends.low) {
            parts.push_back(high == open_ends.high ? "Any" : figure_in_english(high) + " or less");
        } else {
            parts.push_back(figure_in_english(low) + (high == open_ends.high ? " or more"
                                                      : high == low          ? ""
                                                                             : " to " + figure_in_english(high)));
        }
    }
    return table.is_deck ? count_of(cards, "card") : join(parts, ", ");
}

class Explainer {
public:
    Explainer(const Rules& rules, const Theatre& theatre, const Readership& readers)
        : rules_(rules), theatre_(theatre), readers_(readers), phrasebook_(rules, theatre, readers.are_players),
          openness_(rules, theatre, readers) {}

    Explanation whole() {
        Explanation all;
        const auto add = [&](const auto& items, std::vector<Explained>& list) {
            for (const auto& item : items) {
                if (auto entry = is_open(item) ? explained(item) : std::nullopt) {
                    list.push_back(std::move(*entry));
                }
            }
        };
        add(rules_.numbers, all.numbers);
        add(rules_.rules, all.rules);
        add(rules_.orders, all.orders);
        add(rules_.tables, all.tables);
        add(rules_.patterns, all.patterns);
        phrasebook_.speak_of(Level::formation);
        for (const Conditional& each : rules_.conditionals) {
            if (is_open(each)) {
                all.settings.push_back(
                    {each.assignment, each.condition.text, phrasebook_.condition(Term::of(each.condition))});
            }
        }
        for (std::optional<std::size_t> known; known != phrasebook_.named().size();) {
            known = phrasebook_.named().size(); // One formula may name another.
            all.formulas.clear();
            add(rules_.formulas, all.formulas);
        }
        all.open_formulas = names_among(all.formulas);
        std::ranges::copy(phrasebook_.spelt_out(), std::back_inserter(all.open_formulas));
        return all;
    }

private:
    bool is_open(const auto& item) const { return openness_.is_open(item); }

    bool is_open(const NamedFormula& named) const {
        return !readers_.are_players || phrasebook_.named().contains(named.name);
    }

    std::vector<std::string> sentences(const Effects& effects, bool settles_battle = false) {
        std::vector<std::string> all;
        for (const Effect& effect : effects) {
            if (is_open(effect)) {
                all.push_back(effect_in_english(effect, {rules_, theatre_.measure, settles_battle}, phrasebook_));
            }
        }
        return all;
    }

    std::string provided(const std::optional<Formula>& condition) {
        return condition ? ", if " + phrasebook_.condition(Term::of(*condition)) : "";
    }

    static Explained headed(const Heading& heading) {
        return {heading.name, heading.where, heading.is_secret, heading.about};
    }

    /// Where each side knows only its own, the start would tell it the enemy's.
    std::optional<Explained> explained(const Number& number) const {
        Explained entry{number.name, number.where, number.known_to == KnownTo::umpire};
        entry.text = fmt::format("It is kept for {}, and known to {}.{}", kept_for(number.level), who_knows(number),
                                 bounds_of(number));
        if (!readers_.are_players || number.known_to == KnownTo::all || number.level == Level::campaign) {
            entry.text +=
                fmt::format(" It starts {} {}{}.", number.words.empty() ? "at" : "as",
                            number.words.empty() ? figure_in_english(number.start) : number.spelt(number.start),
                            number.level == Level::campaign ? "" : ", unless the campaign says otherwise");
        }
        entry.text += number.is_shared_out ? " A formation that splits shares it out." : "";
        return entry;
    }

    std::optional<Explained> explained(const NamedFormula& named) {
        const Term term = Term::of(named.formula);
        phrasebook_.speak_of(std::nullopt);
        return Explained{.name = named.name,
                         .where = named.where,
                         .text = is_a_question(named.formula.expression)
                                     ? fmt::format("Whether {}.", phrasebook_.condition(term))
                                     : fmt::format("This is {}.", phrasebook_.amount(term))};
    }

    std::optional<Explained> explained(const Rule& rule) {
        Explained entry = headed(rule);
        if (!openness_.has_open(rule.effects)) {
            return entry;
        }
        phrasebook_.speak_of(rule.level);
        entry.text = occasion_of(rule) + provided(rule.condition) + ':';
        entry.effects = sentences(rule.effects);
        return entry;
    }

    std::optional<Explained> explained(const OwnOrder& order) {
        Explained entry = headed(order);
        phrasebook_.speak_of(order.by);
        std::vector<std::string> ways(order.words.size());
        std::ranges::transform(order.words, ways.begin(), [](const std::string& way) { return "“" + way + "”"; });
        entry.effects = sentences(order.effects);
        entry.text =
            fmt::format("{} Write {}{}. {}It is carried out at night{}{}",
                        order.by == Level::side ? "The commander-in-chief gives this order for his whole side."
                                                : "This is an order for a formation.",
                        list_of(ways, "or"), what_follows(order.takes),
                        order.by == Level::side       ? ""
                        : order.takes == Takes::place ? "The formation marches there first. "
                                                      : "The formation stands still. ",
                        order.condition ? ", provided that " + phrasebook_.condition(Term::of(*order.condition)) : "",
                        entry.effects.empty() ? '.' : ':');
        if (const std::string excuse = order.condition ? phrasebook_.text(order.otherwise) : ""; !excuse.empty()) {
            entry.afterword = fmt::format("Otherwise the answer is: “{}”", excuse);
        }
        return entry;
    }

    std::optional<Explained> explained(const Table& table) {
        Explained entry = headed(table);
        if (readers_.are_players &&
            std::ranges::none_of(table.rows, [&](const Row& row) { return openness_.has_open(row.effects); })) {
            entry.text = "Only the umpire knows what comes of it.";
            return entry;
        }
        phrasebook_.speak_of(std::nullopt);
        const bool has_dice = table.thrown && any_part(table.thrown->expression, [](const Expression& part) {
                                  return part.operation == Operation::dice;
                              });
        entry.heading = table.is_deck ? "In the deck" : has_dice ? "Throw" : "If it is";
        const bool is_hidden = table.thrown && phrasebook_.hides(table.thrown->expression);
        entry.text = table.is_deck ? "This is a deck. No card is put back until all have been drawn."
                     : is_hidden   ? "Only the umpire knows how the row is chosen."
                                   : fmt::format("{} {}.", has_dice ? "Throw" : "Look up",
                                                 phrasebook_.amount(Term::of(table.thrown.value())));
        const Span ends = open_ends_of(table);
        for (const Row& row : table.rows) {
            const std::vector<std::string> said = sentences(row.effects, openness_.settles_battles(table));
            const auto names = is_hidden ? std::vector<std::string>() : names_on(row, table, rules_);
            entry.rows.push_back({names.empty() ? on_in_english(table, row, ends) : join(names, ", "),
                                  !said.empty()         ? join(said, " ")
                                  : row.effects.empty() ? "Nothing happens."
                                                        : "Only the umpire knows."});
        }
        return entry;
    }

    std::optional<Explained> explained(const Pattern& pattern) const {
        std::map<Arm, long> arms;
        for (const Unit& unit : pattern.units) {
            arms[unit.arm] += unit.strength();
        }
        std::vector<std::string> parts;
        parts.reserve(arms.size());
        for (const auto& [arm, strength] : arms) {
            parts.push_back(
                fmt::format("{}{} {}", with_commas(strength),
                            theatre_.measure == Measure::men ? "" : fmt::format(" {} of", name_of(theatre_.measure)),
                            replace_all(std::string(name_of(arm)), "-", " ")));
        }
        return Explained{
            .name = pattern.name,
            .where = pattern.where,
            .text = fmt::format("It has {}{}.", list_of(parts),
                                pattern.supplies ? ", and food for " + count_of(*pattern.supplies, "day") : "")};
    }

    const Rules& rules_;
    const Theatre& theatre_;
    const Readership& readers_;
    Phrasebook phrasebook_;
    Openness openness_;
};

} // namespace

Explanation explain(const Rules& rules, const Theatre& theatre, const Readership& readers) {
    return Explainer(rules, theatre, readers).whole();
}

} // namespace vedette::house
