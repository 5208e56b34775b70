#include "pipeline/house/vocabulary.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::house {
namespace {

constexpr std::array fact_list{
    FactDeclaration{Fact::day, "day", Needs::nothing, Asks::nothing, Sight::anyone, "day",
                    "The day of the game, from 1."},
    FactDeclaration{Fact::month, "month", Needs::nothing, Asks::nothing, Sight::anyone, "month",
                    "The month, from 1 for January."},
    FactDeclaration{Fact::year, "year", Needs::nothing, Asks::nothing, Sight::anyone, "year",
                    "The year. 218 BC is -218."},
    FactDeclaration{Fact::in_men, "in_men", Needs::nothing, Asks::nothing, Sight::anyone, "in_men",
                    "Whether strength is counted in men, and not in figures or points."},
    FactDeclaration{Fact::strength, "strength", Needs::troops, Asks::nothing, Sight::its_commander, "strength",
                    "The present strength of a formation, or of all that a side has in play."},
    FactDeclaration{Fact::full, "full", Needs::troops, Asks::nothing, Sight::its_commander, "full",
                    "The same at full strength."},
    FactDeclaration{Fact::infantry, "infantry", Needs::troops, Asks::nothing, Sight::its_commander, "infantry",
                    "The present strength of its infantry."},
    FactDeclaration{Fact::cavalry, "cavalry", Needs::troops, Asks::nothing, Sight::its_commander, "cavalry",
                    "The same of its cavalry."},
    FactDeclaration{Fact::artillery, "artillery", Needs::troops, Asks::nothing, Sight::its_commander, "artillery",
                    "The same of its artillery."},
    FactDeclaration{Fact::supplies, "supplies", Needs::troops, Asks::nothing, Sight::its_commander, "supplies",
                    "The days' food that it carries."},
    FactDeclaration{Fact::marched, "marched", Needs::formation, Asks::nothing, Sight::its_commander, "marched",
                    "The steps that it has marched today; at dawn, yesterday."},
    FactDeclaration{Fact::marched_dark, "marched_dark", Needs::formation, Asks::nothing, Sight::its_commander,
                    "marched_dark", "Those of them in a night turn or a forced march."},
    FactDeclaration{Fact::forced, "forced", Needs::formation, Asks::nothing, Sight::its_commander, "forced",
                    "Whether it forced its march."},
    FactDeclaration{Fact::fought, "fought", Needs::formation, Asks::nothing, Sight::its_commander, "fought",
                    "Whether it fought."},
    FactDeclaration{Fact::hungry, "hungry", Needs::formation, Asks::nothing, Sight::its_commander, "hungry",
                    "Whether it went without food at its last meal."},
    FactDeclaration{Fact::ordered, "ordered", Needs::formation, Asks::order, Sight::its_commander, "ordered('forage')",
                    "Whether it had that order: one of yours, or one such as 'move', 'attack', 'hold' or 'halt'."},
    FactDeclaration{Fact::entrenched, "entrenched", Needs::formation, Asks::nothing, Sight::its_commander, "entrenched",
                    "Whether it is dug in."},
    FactDeclaration{Fact::grade, "grade", Needs::formation, Asks::nothing, Sight::its_commander, "grade",
                    "Its commander: -1 if poor, 0 if average, 1 if gifted."},
    FactDeclaration{Fact::formations, "formations", Needs::side, Asks::nothing, Sight::umpire, "formations",
                    "How many formations its side has in play."},
    FactDeclaration{Fact::is, "is", Needs::somebody, Asks::name, Sight::its_commander, "is('French')",
                    "Whether it is, or belongs to, that side, army, group, formation, commander, pattern or place. An "
                    "arm asks for a formation's leading arm."},
    FactDeclaration{Fact::in, "in", Needs::place, Asks::ground, Sight::its_commander, "in('woods')",
                    "Whether it is on that ground, or ground that is like it."},
    FactDeclaration{Fact::at, "at", Needs::place, Asks::places, Sight::its_commander, "at('Leipzig')",
                    "Whether it is at that place, or any of 'C2-D4, Halle'."},
    FactDeclaration{Fact::distance, "distance", Needs::place, Asks::places, Sight::its_commander, "distance('Leipzig')",
                    "The steps to that place as the crow flies, or to the nearest of several."},
    FactDeclaration{Fact::town, "town", Needs::place, Asks::nothing, Sight::its_commander, "town",
                    "Its place: 0 for no town, 1 for a village, 2 for a town, 3 for a city."},
    FactDeclaration{Fact::walled, "walled", Needs::place, Asks::nothing, Sight::its_commander, "walled",
                    "Whether its place is a walled town."},
    FactDeclaration{Fact::holds, "holds", Needs::side, Asks::side_and_places, Sight::umpire, "holds('Leipzig')",
                    "Whether its side holds that place, or all of several. A side may be named first."},
    FactDeclaration{
        Fact::held, "held", Needs::side, Asks::side_and_number, Sight::umpire, "held('worth')",
        "The sum of that number over the places that its side holds. `held()` counts them. A side may be named first."},
    FactDeclaration{Fact::held_near, "held_near", Needs::place, Asks::any_side, Sight::umpire, "held_near('Royalist')",
                    "How many of the places next to this one that side holds. `held_near()` asks for its own."},
    FactDeclaration{Fact::holder, "holder", Needs::place, Asks::any_side, Sight::umpire, "holder('Royalist')",
                    "Whether that side holds its place. `holder()` asks for its own."},
    FactDeclaration{Fact::unheld, "unheld", Needs::place, Asks::nothing, Sight::umpire, "unheld",
                    "Whether nobody holds its place."},
    FactDeclaration{Fact::at_war, "at_war", Needs::side, Asks::side, Sight::anyone, "at_war('French')",
                    "Whether its side is at war with that one."},
    FactDeclaration{Fact::enemies, "enemies", Needs::place, Asks::steps, Sight::umpire, "enemies(2)",
                    "The strength of the enemy within so many steps."},
    FactDeclaration{Fact::friends, "friends", Needs::place, Asks::steps, Sight::umpire, "friends(2)",
                    "The same of its own side and its allies, without itself."},
    FactDeclaration{Fact::line_home, "line_home", Needs::formation, Asks::steps, Sight::umpire, "line_home(10)",
                    "Whether a way of so many steps, clear of the enemy, leads to a depot that it may use. Under a "
                    "pace, it is in points."},
    FactDeclaration{Fact::won, "won", Needs::camp, Asks::nothing, Sight::umpire, "won",
                    "Whether its side won the battle."},
    FactDeclaration{Fact::beaten, "beaten", Needs::camp, Asks::nothing, Sight::umpire, "beaten",
                    "Whether its side lost it. A draw is neither."},
    FactDeclaration{Fact::attacking, "attacking", Needs::camp, Asks::nothing, Sight::umpire, "attacking",
                    "Whether its side attacked."},
    FactDeclaration{Fact::losses, "losses", Needs::camp, Asks::nothing, Sight::umpire, "losses",
                    "The strength that it lost in the battle."},
    FactDeclaration{Fact::over_river, "over_river", Needs::battle, Asks::nothing, Sight::umpire, "over_river",
                    "Whether the attack was over a river."},
    FactDeclaration{Fact::thrown, "throw", Needs::table, Asks::nothing, Sight::umpire, "throw",
                    "In a table's row, what was thrown. In another table's own throw, what led to it."},
    FactDeclaration{Fact::target, "target", Needs::target, Asks::nothing, Sight::umpire, "target",
                    "The amount that an order was given. For a place or a formation, write `target.strength`, "
                    "`holds(target)` or `{target}`."},
    FactDeclaration{Fact::name, "name", Needs::somebody, Asks::nothing, Sight::its_commander, "{name}",
                    "In text, its name.", true},
    FactDeclaration{Fact::side, "side", Needs::side, Asks::nothing, Sight::its_commander, "{side}",
                    "In text, the name of its side.", true},
    FactDeclaration{Fact::place, "place", Needs::place, Asks::nothing, Sight::its_commander, "{place}",
                    "In text, the name of its place.", true},
};

constexpr std::size_t many = limit::formula_terms;

constexpr std::array function_list{
    FunctionDeclaration{Operation::choose, "if", 2, 3, "if(hungry, 2, 1)",
                        "The second if the first holds, and otherwise the third, or 0."},
    FunctionDeclaration{Operation::least, "min", 1, many, "min(a, b)", "The least."},
    FunctionDeclaration{Operation::most, "max", 1, many, "max(a, b)", "The greatest."},
    FunctionDeclaration{Operation::floor, "floor", 1, 1, "floor(a / b)", "Rounded down."},
    FunctionDeclaration{Operation::ceil, "ceil", 1, 1, "ceil(a / b)", "Rounded up."},
    FunctionDeclaration{Operation::round, "round", 1, 1, "round(a / b)",
                        "Rounded to the nearest, with halves away from zero."},
    FunctionDeclaration{Operation::mod, "mod", 2, 2, "mod(day, 7)",
                        "What is left over from dividing the first by the second."},
    FunctionDeclaration{Operation::size, "abs", 1, 1, "abs(a - b)", "Without its minus sign."},
    FunctionDeclaration{Operation::deny, "not", 1, 1, "not(fought)", "Whether it does not hold."},
    FunctionDeclaration{Operation::all, "and", 1, many, "and(a, b)", "The same as `a and b`."},
    FunctionDeclaration{Operation::any, "or", 1, many, "or(a, b)", "The same as `a or b`."},
};

} // namespace

std::span<const FactDeclaration> declared_facts() {
    return fact_list;
}

const FactDeclaration& declaration_of(Fact fact) {
    const FactDeclaration* declared = find_by(fact_list, &FactDeclaration::fact, fact);
    if (declared == nullptr) {
        throw BrokenInvariant("a fact has no declaration");
    }
    return *declared;
}

std::span<const FunctionDeclaration> declared_functions() {
    return function_list;
}

bool is_reserved(std::string_view key) {
    // The umpire's own numbers hide the other facts, so that a new fact never spoils a campaign that has its name.
    constexpr std::array<std::string_view, 21> words{
        "day",        "month",    "year",    "strength",     "full",   "infantry", "cavalry",
        "artillery",  "supplies", "marched", "marched_dark", "forced", "fought",   "hungry",
        "formations", "won",      "losses",  "target",       "throw",  "below",    "above"};
    return contains(words, key) || find_by(function_list, &FunctionDeclaration::name, key) != nullptr;
}

} // namespace vedette::house
