#include "pipeline/house/mentions.hpp"

namespace vedette::house {
namespace {

struct Mentions {
    const Rules& rules;
    std::set<const Number*> numbers;
    std::set<const Table*> tables;

    void add(const std::optional<Formula>& formula) {
        if (formula) {
            any_part(formula->expression, [&](const Expression& part) {
                if (part.query && part.query->number) {
                    numbers.insert(&rules.numbers.at(*part.query->number));
                }
                return false;
            });
        }
    }

    void add(const Table& table) {
        if (tables.insert(&table).second) {
            add(table.thrown);
            std::ranges::for_each(table.rows, [&](const Row& row) { add(row.effects); });
        }
    }

    void add(const Effects& effects) {
        for (const Effect& effect : effects) {
            add(effect.condition);
            add(effect.amount);
            std::ranges::for_each(effect.wording, [&](const Passage& passage) { add(passage.formula); });
            if (effect.index && effect.act == Act::throw_on) {
                add(rules.tables.at(*effect.index));
            } else if (effect.index && effect.act != Act::raise) {
                numbers.insert(&rules.numbers.at(*effect.index));
            }
        }
    }
};

} // namespace

std::set<const Number*> numbers_named_by(const Rule& rule, const Rules& rules) {
    Mentions mentions{rules};
    mentions.add(rule.condition);
    mentions.add(rule.effects);
    return std::move(mentions.numbers);
}

} // namespace vedette::house
