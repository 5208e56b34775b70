#include "pipeline/model/battle.hpp"

#include "pipeline/support/lists.hpp"

namespace vedette {

const Combatant& Battle::combatant(const PieceKey& key) const {
    const Combatant* found = find_by(combatants, &Combatant::key, key);
    if (found == nullptr) {
        throw BrokenInvariant(key.text + " is not in the battle " + id.text);
    }
    return *found;
}

Unit Battle::after(const Unit& unit) const {
    Unit left = unit;
    if (const UnitResult* ended_as = result ? find_by(result->units, &UnitResult::unit, unit.key) : nullptr) {
        left.casualties = ended_as->casualties;
        left.morale = ended_as->morale;
    }
    return left;
}

int Battle::losses(const Combatant& combatant) const {
    int lost = 0;
    for (const Unit& unit : combatant.units) {
        lost += unit.strength() - after(unit).strength();
    }
    return lost;
}

int Battle::losses(const SideKey& side) const {
    int lost = 0;
    for (const Combatant& each : combatants) {
        lost += each.side == side ? losses(each) : 0;
    }
    return lost;
}

int Battle::strength(const SideKey& side) const {
    int brought = 0;
    for (const Combatant& each : combatants) {
        brought += each.side == side ? strength_of(each.units) : 0;
    }
    return brought;
}

} // namespace vedette
