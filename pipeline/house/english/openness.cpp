#include "pipeline/house/english/openness.hpp"

#include "pipeline/house/secret_tables.hpp"

namespace vedette::house {
namespace {

/// Whether a condition picks out somebody besides that side: by his name, or as `not(is('French'))` does.
bool singles_out_another(const Expression& condition, const std::string& side) {
    if (condition.operation == Operation::all || condition.operation == Operation::any) {
        return std::ranges::any_of(condition.arguments,
                                   [&](const Expression& part) { return singles_out_another(part, side); });
    }
    return any_part(condition, [&](const Expression& part) {
        return part.query && part.query->fact == Fact::is &&
               (part.query->side ? &part != &condition || part.query->side->text != side
                                 : !enum_named<Arm>(part.query->word));
    });
}

} // namespace

void Trail::follow(const Effect& effect) {
    if (effect.act == Act::raise && effect.index) {
        patterns.insert(*effect.index);
    } else if (effect.act == Act::throw_on && effect.index) {
        follow(rules_.tables.at(*effect.index));
    }
}

void Trail::follow(const Table& table) {
    if ((!table.is_secret || !stops_at_secrets_) && tables.insert(&table).second) {
        for (const Row& row : table.rows) {
            std::ranges::for_each(row.effects, [&](const Effect& effect) { follow(effect); });
        }
    }
}

Openness::Openness(const Rules& rules, const Theatre& theatre, const Readership& readers)
    : rules_(rules), readers_(readers), phrasebook_(rules, theatre, readers.are_players), open_(rules, true),
      secret_(rules, false), battles_(rules, false) {
    trace();
}

/// A table that nothing throws on is used by hand, and is open unless it says otherwise.
void Openness::trace() {
    for (const bool are_secret : {false, true}) {
        (are_secret ? secret_ : open_).follow_those(rules_.rules, are_secret);
        (are_secret ? secret_ : open_).follow_those(rules_.orders, are_secret);
    }
    for (const Table& table : rules_.tables) {
        if (table.is_secret) {
            secret_.follow(table);
        }
    }
    for (const Conditional& each : rules_.conditionals) {
        if (const Table* table =
                each.assignment.name == "combat.table" ? rules_.table(each.assignment.value) : nullptr) {
            battles_.follow(*table);
            (is_open(each) ? open_ : secret_).follow(*table);
        }
    }
    if (const Table* table = rules_.table(readers_.results_table)) {
        battles_.follow(*table);
        open_.follow(*table);
    }
    for (const Table& table : rules_.tables) {
        if (!secret_.tables.contains(&table)) {
            open_.follow(table);
        }
    }
}

bool Openness::is_open(const Number& number) const {
    return !phrasebook_.hides(number);
}
bool Openness::is_open(const Heading& heading) const {
    return !readers_.are_players || !heading.is_secret;
}
bool Openness::is_open(const Table& table) const {
    return !readers_.are_players || open_.tables.contains(&table);
}

bool Openness::is_open(const Rule& rule) const {
    return !readers_.are_players || (!rule.is_secret && (has_open(rule.effects) || !rule.about.empty()));
}

bool Openness::is_open(const Pattern& pattern) const {
    return !readers_.are_players ||
           open_.patterns.contains(static_cast<std::size_t>(&pattern - rules_.patterns.data()));
}

/// One may be made a side's or a formation's by its `if`, as well as by its scope.
bool Openness::is_open(const Conditional& conditional) const {
    const Assignment& set = conditional.assignment;
    return !readers_.are_players ||
           (conditional.is_evident && set.from_day <= std::max(1, readers_.day) &&
            (set.scope == Scope{} || (!readers_.side.empty() && set.scope.side == readers_.side)) &&
            !gives_away_a_table(set.name, set.value, rules_) && !phrasebook_.hides(conditional.condition.expression) &&
            !singles_out_another(conditional.condition.expression, readers_.side));
}

bool Openness::is_open(const Effect& effect) const {
    if ((effect.act == Act::add || effect.act == Act::make) && effect.index) {
        return is_open(rules_.numbers.at(*effect.index));
    }
    if (effect.act == Act::throw_on) {
        return is_open(rules_.tables.at(effect.index.value()));
    }
    return !readers_.are_players || effect.act != Act::tell || effect.to != Hearers::umpire;
}

bool Openness::has_open(const Effects& effects) const {
    return std::ranges::any_of(effects, [&](const Effect& effect) { return is_open(effect); });
}

void Openness::note_omissions(Omissions& omitted) const {
    const auto note = [&](const auto& items, auto& list) {
        for (const auto& item : items) {
            if (!is_open(item)) {
                list.insert(&item);
            }
        }
    };
    note(rules_.numbers, omitted.numbers);
    note(rules_.rules, omitted.headings);
    note(rules_.orders, omitted.headings);
    note(rules_.tables, omitted.headings);
    note(rules_.conditionals, omitted.settings);
    std::ranges::for_each(rules_.rules, [&](const Rule& rule) { note(rule.effects, omitted.effects); });
    std::ranges::for_each(rules_.orders, [&](const OwnOrder& order) { note(order.effects, omitted.effects); });
    for (const Table& table : rules_.tables) {
        std::ranges::for_each(table.rows, [&](const Row& row) { note(row.effects, omitted.effects); });
    }
}

void note_omissions(const Rules& rules, const Theatre& theatre, const Readership& readers, Omissions& omitted) {
    Openness(rules, theatre, readers).note_omissions(omitted);
}

} // namespace vedette::house
