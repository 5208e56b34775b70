#include "pipeline/house/foresight.hpp"

#include "pipeline/house/reckoner.hpp"
#include "pipeline/house/secret_tables.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::house {
namespace {

bool asks_for(const Formula& formula, Fact fact) {
    return any_part(formula.expression, [&](const Expression& part) { return part.query && part.query->fact == fact; });
}

/// Whether the calendar alone shows that it does nothing on the board's day.
bool is_out_of_season(const Rule& rule, const Board& board) {
    const auto is_more = [](const Expression& part) {
        return part.operation == Operation::dice ||
               (part.query && !contains(std::array{Fact::day, Fact::month, Fact::year}, part.query->fact));
    };
    StreamThrower no_dice(nullptr);
    return rule.condition && !any_part(rule.condition->expression, is_more) &&
           !Reckoner(board, no_dice).holds(rule.condition, {});
}

std::vector<Fact> facts_changed_by(const Effect& effect) {
    using enum Fact;
    switch (effect.act) {
    case Act::add:
    case Act::make: return effect.index ? std::vector<Fact>() : std::vector{supplies};
    case Act::lose:
    case Act::recover: return {strength, infantry, cavalry, artillery, formations, enemies, friends};
    case Act::raise:
    case Act::disband: return {strength, full, infantry, cavalry, artillery, formations, enemies, friends};
    case Act::retreat: return {in, at, distance, town, walled, entrenched, held_near, holder, unheld, enemies, friends};
    case Act::take: return {holds, held, held_near, holder, unheld};
    case Act::halt:
    case Act::throw_on:
    case Act::again:
    case Act::tell:
    case Act::rumour:
    case Act::win:
    case Act::defeat: break;
    }
    return {};
}

} // namespace

Foresight::Foresight(const Board& board, bool is_for_players)
    : rules_(board.rules), day_(std::max(board.day, 1)), is_for_players_(is_for_players) {
    for (const Rule& rule : rules_.rules) {
        if (rule.when == Moment::dawn && (!rule.is_secret || !is_for_players) && !is_out_of_season(rule, board)) {
            follow(rule.effects);
        }
    }
}

void Foresight::follow(const Effects& effects) {
    for (const Effect& effect : effects) {
        std::ranges::copy(facts_changed_by(effect), std::inserter(facts_, facts_.end()));
        if (effect.index && (effect.act == Act::add || effect.act == Act::make)) {
            numbers_.insert(*effect.index);
        } else if (effect.index && effect.act == Act::throw_on) {
            const Table& table = rules_.tables.at(*effect.index);
            if ((!table.is_secret || !is_for_players_) && tables_.insert(&table).second) {
                std::ranges::for_each(table.rows, [&](const Row& row) { follow(row.effects); });
            }
        }
    }
}

bool Foresight::may_change_at_dawn(const Conditional& conditional) const {
    return any_part(conditional.condition.expression, [&](const Expression& part) {
        return part.query &&
               (facts_.contains(part.query->fact) || (part.query->number && numbers_.contains(*part.query->number)));
    });
}

/// Players reckon only with one that is in the rulebook of everyone whom the earlier is for.
bool Foresight::may_beat(const Conditional& later, const Conditional& earlier) const {
    const Assignment& set = later.assignment;
    const bool is_open =
        later.is_evident && !asks_for(later.condition, Fact::is) && !gives_away_a_table(set.name, set.value, rules_);
    return set.name == earlier.assignment.name && set.value != earlier.assignment.value && set.from_day <= day_ &&
           (set.scope == Scope{} || set.scope == earlier.assignment.scope) && (is_open || !is_for_players_) &&
           may_change_at_dawn(later);
}

bool Foresight::can_judge(const Conditional& conditional) const {
    const bool has_dice = any_part(conditional.condition.expression,
                                   [](const Expression& part) { return part.operation == Operation::dice; });
    return !has_dice && !asks_for(conditional.condition, Fact::line_home) && !may_change_at_dawn(conditional) &&
           std::ranges::none_of(rules_.conditionals, [&](const Conditional& other) {
               return &other > &conditional && may_beat(other, conditional);
           });
}

const Conditional* source_of(const HeldSetting& held, const Rules& rules) {
    const auto found = std::ranges::find_if(rules.conditionals, [&](const Conditional& each) {
        const Scope& scope = each.assignment.scope;
        return each.assignment.name == held.name && each.assignment.value == held.value &&
               each.condition.text == held.condition && (scope.side.empty() || scope.side == held.side) &&
               (scope.formation.empty() || scope.formation == held.formation);
    });
    return found == rules.conditionals.end() ? nullptr : &*found;
}

} // namespace vedette::house
