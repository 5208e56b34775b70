#include "pipeline/house/field_hands.hpp"

#include "pipeline/house/tolls.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::house {

void FieldHands::carry_out(const Deed& deed) {
    Deed rest = deed;
    std::vector<Unit> units;
    for (const Combatant& each : battle_.combatants) {
        if (deed.effect->act == Act::lose && deed.amount && std::erase(rest.formations, each.key) > 0) {
            for (const Unit& unit : each.units) {
                units.push_back(left_of(unit));
            }
        }
    }
    take_toll(*deed.effect, deed.amount.value_or(0), units);
    for (const Unit& unit : units) {
        left_.insert_or_assign(unit.key, unit);
    }
    // A share is also taken from those who are elsewhere. A count is taken only once.
    const bool is_paid = !units.empty() && deed.effect->toll != Toll::share;
    if (deed.effect->act != Act::lose || (!rest.formations.empty() && !is_paid)) {
        put_by_.push_back(std::move(rest));
    }
}

const Unit& FieldHands::left_of(const Unit& brought) const {
    const Unit* left = find_in(left_, brought.key);
    return left != nullptr ? *left : brought;
}

Scene scene_to_settle(const Battle& battle) {
    return {.subject = {.level = Level::place, .place = battle.combatant(battle.defender).at},
            .battle = &battle,
            .settles_battle = true};
}

} // namespace vedette::house
