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
    const UnitResult* ended_as = result ? find_by(result->units, &UnitResult::unit, unit.key) : nullptr;
    return ended_as != nullptr ? ended_as->applied_to(unit) : unit;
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

int Battle::prisoners(const SideKey& side) const {
    int taken = 0;
    for (const Combatant& each : combatants) {
        for (const Unit& unit : each.units) {
            taken += each.side == side ? after(unit).prisoners - unit.prisoners : 0;
        }
    }
    return taken;
}

int Battle::guns_lost(const SideKey& side) const {
    int lost = 0;
    for (const Combatant& each : combatants) {
        for (const Unit& unit : each.units) {
            lost += each.side == side ? guns_lost_between(unit, after(unit)) : 0;
        }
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
