#include "pipeline/house/changes.hpp"

#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

/// Each part of the rules that a reader may know of, as a text that is the same just when the part is.
class Digests {
public:
    struct Entry {
        std::string what;
        std::string digest;
    };

    Digests(const Rules& rules, const Omissions& omitted) : rules_(rules), omitted_(omitted) {
        for (const Number& number : rules.numbers) {
            if (!omitted.numbers.contains(&number)) {
                open("the number", number.name);
                put(number.level, number.start, number.least, number.most, number.known_to, number.words,
                    number.is_shared_out);
            }
        }
        for (const Rule& rule : rules.rules) {
            if (open("the house rule", rule)) {
                put(rule.when, rule.level, rule.condition, rule.effects);
                running_order.push_back(key_of(rule.name));
            }
        }
        for (const Table& table : rules.tables) {
            if (open("the table", table)) {
                put(table.thrown, table.is_deck, table.rows);
            }
        }
        for (const OwnOrder& order : rules.orders) {
            if (open("the order", order)) {
                put(order.words, order.takes, order.by, order.condition, order.otherwise, order.effects);
            }
        }
        for (const Conditional& conditional : rules.conditionals) {
            const Assignment& set = conditional.assignment;
            if (!omitted.settings.contains(&conditional)) {
                open("the condition on", set.name);
                put(set.value, set.scope.side, set.scope.army, set.scope.formation, set.from_day,
                    conditional.condition);
            }
        }
    }

    std::map<std::string, Entry> entries;
    std::vector<std::string> running_order;

private:
    void open(std::string_view kind, const std::string& name) {
        entry_ = &entries[fmt::format("{} {}", kind, key_of(name))];
        entry_->what = fmt::format("{} \"{}\"", kind, name);
    }

    bool open(std::string_view kind, const Heading& heading) {
        if (omitted_.headings.contains(&heading)) {
            return false;
        }
        open(kind, heading.name);
        put(heading.is_secret, heading.about);
        return true;
    }

    void put(const auto&... parts) { (write(parts), ...); }

    void write(const std::string& text) { entry_->digest += fmt::format("{}:{}", text.size(), text); }

    template <class Value>
        requires std::is_scalar_v<Value>
    void write(Value value) {
        write(std::to_string(static_cast<long>(value)));
    }

    template <class Item>
    void write(const std::optional<Item>& item) {
        write(item.has_value());
        if (item) {
            write(*item);
        }
    }

    template <class Item>
    void write(const std::vector<Item>& items) {
        write(items.size());
        for (const Item& item : items) {
            write(item);
        }
    }

    void write(const Expression& part) {
        constexpr long finest = 1'000'000'000;
        formula::Mishaps none;
        put(part.operation, part.value.floor(), part.value.plus(-part.value.floor(), none).times(finest, none).floor(),
            part.text, part.dice, part.faces, part.query ? part.query->spelling : std::string(), part.arguments);
    }

    void write(const Formula& formula) { write(formula.expression); }
    void write(const Passage& passage) { put(passage.text, passage.formula); }
    void write(const Span& span) { put(span.low, span.high); }
    void write(const Row& row) { put(row.spans, row.effects); }

    void write(const Unit& unit) {
        put(unit.name, unit.arm, unit.type, unit.full, unit.strength(), grades_of(unit), unit.guns, unit.pounds,
            unit.elite);
    }

    void write(const Effects& effects) {
        const auto is_known = [&](const Effect& effect) { return !omitted_.effects.contains(&effect); };
        write(std::ranges::count_if(effects, is_known));
        for (const Effect& effect : effects) {
            if (is_known(effect)) {
                write(effect);
            }
        }
    }

    void write(const Effect& effect) {
        put(effect.act, effect.condition, effect.who.typed, key_of(effect.name), effect.amount, effect.toll, effect.arm,
            effect.place.typed, effect.side.typed, effect.to, effect.wording);
        if (effect.act == Act::raise && effect.index) {
            put(rules_.patterns.at(*effect.index).units, rules_.patterns.at(*effect.index).supplies);
        }
    }

    const Rules& rules_;
    const Omissions& omitted_;
    Entry* entry_ = nullptr;
};

std::vector<std::string> also_in(std::vector<std::string> names, const std::vector<std::string>& others) {
    std::erase_if(names, [&](const std::string& name) { return !contains(others, name); });
    return names;
}

} // namespace

std::vector<Change> changes_between(const Rules& before, const Rules& after, const Omissions& omitted) {
    std::vector<Change> changes;
    if (&before == &after) {
        return changes;
    }
    const Digests was(before, omitted);
    const Digests now(after, omitted);
    for (const auto& [key, entry] : now.entries) {
        if (const auto* earlier = find_in(was.entries, key); earlier == nullptr || earlier->digest != entry.digest) {
            changes.push_back({entry.what, earlier == nullptr ? Change::How::added : Change::How::altered});
        }
    }
    for (const auto& [key, entry] : was.entries) {
        if (!now.entries.contains(key)) {
            changes.push_back({entry.what, Change::How::dropped});
        }
    }
    if (also_in(was.running_order, now.running_order) != also_in(now.running_order, was.running_order)) {
        changes.push_back({"the order in which the house rules run", Change::How::altered});
    }
    return changes;
}

} // namespace vedette::house
