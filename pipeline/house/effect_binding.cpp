#include "pipeline/house/effect_binding.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

class EffectBinder {
public:
    EffectBinder(const Rules& rules, const Names& names, Diagnostics& diagnostics)
        : rules_(rules), names_(names), diagnostics_(diagnostics) {}

    void operator()(std::optional<Formula>& formula, Wanted wanted = {}) const {
        if (formula) {
            bind(*formula, rules_, names_, diagnostics_, wanted);
        }
    }

    void operator()(Wording& wording) const {
        for (Passage& passage : wording) {
            (*this)(passage.formula, {.may_be_text = true});
        }
    }

    void operator()(Effects& effects) const {
        for (Effect& effect : effects) {
            const bool is_of_a_number = effect.act == Act::add || effect.act == Act::make;
            if (is_of_a_number && key_of(effect.name) != "supplies") {
                find(effect, rules_.numbers, "number");
            } else if (effect.act == Act::raise) {
                find(effect, rules_.patterns, "pattern");
            } else if (effect.act == Act::throw_on) {
                find(effect, rules_.tables, "table");
            }
            for (Who* who : {&effect.who, &effect.place, &effect.side}) {
                name(*who, effect.where);
            }
            (*this)(effect.condition);
            (*this)(effect.amount, {.number = is_of_a_number ? rules_.number(effect.name) : nullptr});
            (*this)(effect.wording);
            check_holdable(effect);
            check_plus(effect);
        }
    }

private:
    template <class Item>
    void find(Effect& effect, const std::vector<Item>& items, std::string_view what) const {
        if (const Item* item = called(items, effect.name)) {
            effect.index = static_cast<std::size_t>(item - items.data());
        } else if (!effect.name.empty()) {
            diagnostics_.error(effect.where, fmt::format("there is no {} \"{}\". {}", what, effect.name,
                                                         items.empty() ? fmt::format("Add a <{}>.", what)
                                                                       : suggest(effect.name, names_among(items))));
        }
    }

    void name(Who& who, const Location& where) const {
        if (who.typed.empty()) {
            return;
        }
        if (const auto found = who_is(who.typed, names_)) {
            who = *found;
        } else {
            diagnostics_.error(where, why_nobody(who.typed, names_));
            who = {
                who.typed, Role::named, {.piece = PieceKey{}}}; // It can have anything, so one mistake makes no more.
        }
    }

    void check_plus(const Effect& effect) const {
        if (effect.act == Act::throw_on && effect.amount && effect.index && rules_.tables.at(*effect.index).is_deck) {
            diagnostics_.error(
                effect.where,
                fmt::format("{} is a deck, so nothing can be added to its throw. Take out the plus.", effect.name));
        }
    }

    void check_holdable(const Effect& effect) const {
        if (const auto place = effect.place.named.place;
            effect.act == Act::take && place && !names_.theatre.can_be_held(*place)) {
            diagnostics_.error(
                effect.where,
                fmt::format("nobody can hold {}. Give it a holder or numbers in the map, or add it to <victory>.",
                            effect.place.typed));
        }
    }

    const Rules& rules_;
    const Names& names_;
    Diagnostics& diagnostics_;
};

} // namespace

void bind_all(Rules& rules, const Names& names, Diagnostics& diagnostics) {
    const EffectBinder binder(rules, names, diagnostics);
    for (NamedFormula& named : rules.formulas) {
        bind(named.formula, rules, names, diagnostics, {.may_be_text = true});
    }
    for (Rule& rule : rules.rules) {
        binder(rule.condition);
        binder(rule.effects);
    }
    for (Table& table : rules.tables) {
        binder(table.thrown);
        for (Row& row : table.rows) {
            binder(row.effects);
        }
    }
    for (OwnOrder& order : rules.orders) {
        binder(order.condition);
        binder(order.otherwise);
        binder(order.effects);
    }
    for (Conditional& conditional : rules.conditionals) {
        bind(conditional.condition, rules, names, diagnostics);
    }
}

} // namespace vedette::house
