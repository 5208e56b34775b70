#include "pipeline/house/checking.hpp"

#include "pipeline/house/effect_binding.hpp"
#include "pipeline/house/table_checks.hpp"
#include "pipeline/house/vocabulary.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette::house {
namespace {

std::string_view a_subject(Level level) {
    switch (level) {
    case Level::side: return "a side";
    case Level::formation: return "a formation";
    case Level::place: return "a place";
    case Level::campaign: break;
    }
    return "the campaign";
}

/// Nothing, if there is no such person there.
std::optional<Means> means_of(const Who& who, const Context& context) {
    const auto when = [](bool is_there, Level level) {
        return is_there ? std::optional(Means::of(level)) : std::nullopt;
    };
    switch (who.role) {
    case Role::attacker:
    case Role::defender:
    case Role::winner:
    case Role::loser: return when(context.in_battle, Level::formation);
    case Role::enemy: return when(context.in_battle && context.subject.side, Level::formation);
    case Role::old_holder: return context.has_old_holder ? std::optional(Means{Level::side, true, true}) : std::nullopt;
    case Role::target:
        return when(context.target == Takes::place || context.target == Takes::formation,
                    context.target == Takes::place ? Level::place : Level::formation);
    case Role::side: return when(context.subject.side, Level::side);
    case Role::place: return when(context.subject.place, Level::place);
    case Role::named: return Means::of(who.named.level());
    case Role::subject: break;
    }
    return context.subject;
}

std::string why_absent(const Who& who) {
    switch (who.role) {
    case Role::attacker:
    case Role::defender:
    case Role::winner:
    case Role::loser:
        return fmt::format("there is no {} here. Only a results table, or a rule with when=\"battle\", has one.",
                           name_of(who.role));
    case Role::enemy: return "there is no enemy here. Only one of the two sides in a battle has one.";
    case Role::old_holder: return "there is no old holder here. Only a rule with when=\"capture\" has one.";
    case Role::target: return "there is no target here. Only an order that takes a place or a formation has one.";
    case Role::side:
    case Role::place:
    case Role::named:
    case Role::subject: break;
    }
    return fmt::format("its subject has no {}. Name one.", name_of(who.role));
}

Needs needs_of(Level level) {
    switch (level) {
    case Level::side: return Needs::side;
    case Level::formation: return Needs::formation;
    case Level::place: return Needs::place;
    case Level::campaign: break;
    }
    return Needs::nothing;
}

/// Who or what would have it, if these do not.
std::optional<std::string_view> lack(Needs needs, const Means& means, const Context& context) {
    const auto unless = [](bool has, std::string_view what) { return has ? std::nullopt : std::optional(what); };
    switch (needs) {
    case Needs::side: return unless(means.side, "a side");
    case Needs::formation: return unless(means.level == Level::formation, "a formation");
    case Needs::troops:
        return unless(means.level == Level::formation || means.level == Level::side, "a formation or a side");
    case Needs::place: return unless(means.place, "a place or a formation");
    case Needs::somebody: return unless(means.level != Level::campaign, "a side, a formation or a place");
    case Needs::battle: return unless(context.in_battle, "a battle");
    case Needs::camp: return unless(context.in_battle && means.side, "a side or a formation in a battle");
    case Needs::table: return unless(context.in_table, "a table's row");
    case Needs::target: return unless(context.target != Takes::nothing, "an order that takes something");
    case Needs::nothing: break;
    }
    return std::nullopt;
}

std::vector<Needs> needs_of(const Query& query, const Rules& rules) {
    if (query.fact == Fact::number) {
        return {needs_of(rules.numbers.at(query.number.value()).level)};
    }
    const FactDeclaration& declared = declaration_of(query.fact);
    std::vector<Needs> all;
    if (declared.needs != Needs::side || !query.side || query.fact == Fact::at_war) {
        all.push_back(declared.needs);
    }
    if (declared.asks == Asks::steps || (declared.asks == Asks::any_side && !query.side)) {
        all.push_back(Needs::side);
    }
    if (query.of_target) {
        all.push_back(Needs::target);
    }
    return all;
}

/// Walks formulas and effects, and each table once for each context in which it is used.
class Checker {
public:
    Checker(const Rules& rules, Diagnostics& diagnostics) : rules_(rules), diagnostics_(diagnostics) {}

    void check(const std::optional<Formula>& formula, const Context& context) {
        if (formula) {
            any_part(formula->expression, [&](const Expression& part) {
                if (const auto why = part.query ? why_not(*part.query, context) : std::nullopt) {
                    report(formula->mistake(part.at, *why));
                }
                return false;
            });
        }
    }

    void check(const Wording& wording, const Context& context) {
        for (const Passage& passage : wording) {
            check(passage.formula, context);
        }
    }

    void check(const Effects& effects, const Context& context) {
        for (const Effect& effect : effects) {
            const auto whom = means_of(effect.who, context);
            if (!whom) {
                report({effect.where, why_absent(effect.who)});
                continue;
            }
            Context own = context;
            own.subject = context.settles_battle && context.subject.level == Level::place ? *whom : context.subject;
            check(effect.condition, own);
            check(effect.amount, own);
            check(effect.wording, own);
            check_aim(effect, *whom, context);
        }
    }

    void check(const Table& table, Context context) {
        if (!done_.emplace(&table, context).second) {
            return;
        }
        if (table.is_deck && context.settles_battle) {
            report({table.where, fmt::format("{} is a deck, and a battle can be settled only by dice. Give it a throw.",
                                             table.name)});
        }
        check(table.thrown, context);
        context.in_table = true;
        for (const Row& row : table.rows) {
            check(row.effects, context);
        }
    }

private:
    void report(Diagnostic diagnostic) {
        if (told_.emplace(diagnostic.where, diagnostic.message).second) {
            diagnostics_.add(std::move(diagnostic));
        }
    }

    std::optional<std::string> why_not(const Query& query, const Context& context) const {
        const auto means = means_of(query.whose, context);
        if (!means) {
            return why_absent(query.whose);
        }
        for (const Needs needs : needs_of(query, rules_)) {
            if (const auto what = lack(needs, *means, context)) {
                const bool is_the_field =
                    context.settles_battle && means->level == Level::place && query.whose.role == Role::subject;
                return is_the_field
                           ? fmt::format("a battle has two sides. Write attacker.{0} or defender.{0}.", query.spelling)
                           : fmt::format("{} can be asked only of {}, and here it is asked of {}.", query.spelling,
                                         *what, a_subject(means->level));
            }
        }
        return std::nullopt;
    }

    /// What an effect must be done to. One for formations may be given to a side or a place by `who`.
    Needs needs_of_aim(const Effect& effect) const {
        const Needs formations = effect.who.role == Role::subject ? Needs::formation : Needs::somebody;
        switch (effect.act) {
        case Act::add:
        case Act::make: {
            const Needs needs = effect.index ? needs_of(rules_.numbers.at(*effect.index).level) : Needs::formation;
            return !effect.index && key_of(effect.name) != "supplies" ? Needs::nothing
                   : needs == Needs::formation                        ? formations
                                                                      : needs;
        }
        case Act::lose:
        case Act::recover:
        case Act::halt:
        case Act::retreat:
        case Act::disband: return formations;
        case Act::tell: return effect.to == Hearers::own || effect.to == Hearers::enemy ? Needs::side : Needs::nothing;
        case Act::raise: return effect.side.role == Role::subject ? Needs::side : Needs::nothing;
        case Act::take:
        case Act::rumour:
        case Act::win:
        case Act::defeat: return Needs::side;
        case Act::throw_on:
        case Act::again: break;
        }
        return Needs::nothing;
    }

    void check_aim(const Effect& effect, const Means& whom, const Context& context) {
        const std::string tag = effect.name.empty() ? fmt::format("<{}>", name_of(effect.act))
                                                    : fmt::format("this <{}> of {}", name_of(effect.act), effect.name);
        if (const auto what = lack(needs_of_aim(effect), whom, context)) {
            report(
                {effect.where, fmt::format("{} is for {}, and here it is for {}. Say whom it is for, as in who=\"{}\".",
                                           tag, *what, context.settles_battle ? "the battle" : a_subject(whom.level),
                                           context.in_battle ? "attacker" : "French")});
        }
        for (const auto& [given, needs] : {std::pair(&effect.place, Needs::place), {&effect.side, Needs::side}}) {
            const auto means = means_of(*given, context);
            if (given->role != Role::subject && (!means || lack(needs, *means, context))) {
                report({effect.where, !means ? why_absent(*given)
                                             : fmt::format("\"{}\" is no {}.", given->typed,
                                                           needs == Needs::place ? "place" : "side")});
            }
        }
        const bool needs_a_place = effect.act == Act::raise || effect.act == Act::take || effect.act == Act::rumour;
        if (needs_a_place && effect.place.role == Role::subject && !whom.place && !context.subject.place) {
            report({effect.where,
                    fmt::format("{} needs a place. Add {}=\"…\".", tag, effect.act == Act::take ? "place" : "at")});
        }
        if (effect.act == Act::again && !context.in_table) {
            report({effect.where, "<again> belongs in a table's row. To use a table, write <throw table=\"…\"/>."});
        }
        if (effect.act == Act::throw_on && effect.index) {
            Context inner = context;
            inner.subject = {whom.level, whom.side, whom.place || context.subject.place};
            check(rules_.tables.at(*effect.index), inner);
        }
    }

    const Rules& rules_;
    Diagnostics& diagnostics_;
    std::set<std::pair<const Table*, Context>> done_;
    std::set<std::pair<Location, std::string>> told_;
};

bool is_evident(const Expression& part, const Rules& rules, Level judged_for) {
    if (!part.query) {
        return part.operation != Operation::dice;
    }
    const Query& query = *part.query;
    const bool is_own = query.whose.role == Role::subject;
    if (query.fact != Fact::number) {
        const FactDeclaration& declared = declaration_of(query.fact);
        return declared.sight == Sight::anyone ? is_own
                                               : declared.sight == Sight::its_commander && is_own &&
                                                     (judged_for == Level::formation || query.fact == Fact::is);
    }
    const Number& number = rules.numbers.at(query.number.value());
    if (number.known_to == KnownTo::umpire ||
        (query.whose.role == Role::named && query.whose.named.level() == Level::formation)) {
        return false;
    }
    if (number.level == Level::side && (query.whose.role == Role::place || query.whose.named.place)) {
        return false; // That would tell who holds the place.
    }
    return number.known_to == KnownTo::all || number.level == Level::campaign ||
           (number.level != Level::place && (is_own || query.whose.role == Role::side));
}

/// The widest subject for which a part comes to the same.
Level widest_for(const Expression& part, const Rules& rules) {
    if (!part.query) {
        return part.operation == Operation::dice ? Level::formation : Level::campaign;
    }
    const Role role = part.query->whose.role;
    Level level = role == Role::side ? Level::side : Level::campaign;
    for (const Needs needs :
         role == Role::named || role == Role::side ? std::vector<Needs>() : needs_of(*part.query, rules)) {
        level = std::max(level, needs == Needs::nothing                         ? Level::campaign
                                : needs == Needs::side && role == Role::subject ? Level::side
                                                                                : Level::formation);
    }
    return level;
}

void weigh(Conditional& conditional, const Rules& rules) {
    any_part(conditional.condition.expression, [&](const Expression& part) {
        conditional.level = std::min(std::max(conditional.level, widest_for(part, rules)), conditional.narrowest);
        return false;
    });
    conditional.is_evident = !any_part(conditional.condition.expression, [&](const Expression& part) {
        return !is_evident(part, rules, conditional.level);
    });
}

} // namespace

Means Means::of(Level level) {
    return {level, level != Level::campaign, level == Level::formation || level == Level::place};
}

void bind_and_check(Rules& rules, const Names& names, std::span<const Assignment> results_tables,
                    Diagnostics& diagnostics) {
    bind_all(rules, names, diagnostics);
    if (!check_tables(rules, diagnostics)) {
        return;
    }
    Checker checker(rules, diagnostics);
    for (const Rule& rule : rules.rules) {
        Context context{.subject = Means::of(rule.level),
                        .in_battle = rule.when == Moment::battle,
                        .has_old_holder = rule.when == Moment::capture};
        context.subject.place = context.subject.place || context.in_battle || context.has_old_holder;
        checker.check(rule.condition, context);
        checker.check(rule.effects, context);
    }
    for (const OwnOrder& order : rules.orders) {
        Context context{.subject = Means::of(order.by), .target = order.takes};
        context.subject.place = context.subject.place || order.takes == Takes::place;
        checker.check(order.condition, context);
        checker.check(order.otherwise, context);
        checker.check(order.effects, context);
    }
    for (Conditional& conditional : rules.conditionals) {
        checker.check(conditional.condition, {.subject = Means::of(conditional.narrowest)});
        weigh(conditional, rules);
    }
    for (const Assignment& named : results_tables) {
        if (const Table* table = rules.table(named.value)) {
            checker.check(*table, {.subject = {Level::place, false, true}, .in_battle = true, .settles_battle = true});
        } else if (!named.value.empty()) {
            diagnostics.error(
                named.where,
                fmt::format("there is no table \"{}\". {}", named.value,
                            rules.tables.empty() ? "Add a <table>." : suggest(named.value, names_among(rules.tables))));
        }
    }
}

void check(const Formula& formula, const Context& context, const Rules& rules, Diagnostics& diagnostics) {
    Checker(rules, diagnostics).check(formula, context);
}

void check(const Table& table, const Context& context, const Rules& rules, Diagnostics& diagnostics) {
    Checker(rules, diagnostics).check(table, context);
}

} // namespace vedette::house
