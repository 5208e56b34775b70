#include "pipeline/house/tolls.hpp"

#include <numeric>

namespace vedette::house {
namespace {

/// What a unit could lose, or get back. One that is destroyed stays so.
long room_in(const Unit& unit, bool is_loss) {
    return is_loss || unit.destroyed() ? unit.strength() : std::max(0, unit.strength_when_rested() - unit.strength());
}

/// The odd men go to the largest remainders, and then in order of key.
void share_out(long men, bool is_loss, const std::vector<Unit*>& units) {
    long room = 0;
    for (const Unit* unit : units) {
        room += room_in(*unit, is_loss);
    }
    men = std::min(men, room);
    if (men <= 0) {
        return;
    }
    std::vector<Unit*> by_claim = units;
    std::ranges::stable_sort(by_claim, std::greater{},
                             [&](const Unit* unit) { return men * room_in(*unit, is_loss) % room; });
    long odd = men;
    for (const Unit* unit : units) {
        odd -= men * room_in(*unit, is_loss) / room;
    }
    for (Unit* unit : by_claim) {
        const auto share = static_cast<int>(men * room_in(*unit, is_loss) / room + (odd-- > 0 ? 1 : 0));
        unit->set_strength(unit->strength() + (is_loss ? -share : share));
    }
}

void count_off(long casualties, bool is_loss, std::vector<Unit*> units) {
    for (; casualties > 0; --casualties) {
        std::erase_if(units, [&](const Unit* unit) { return room_in(*unit, is_loss) == 0; });
        if (units.empty()) {
            return;
        }
        Unit& unit = *std::ranges::min(
            units, {}, [&](const Unit* each) { return is_loss ? each->casualties : -each->casualties; });
        if (is_loss) {
            unit.set_casualties(unit.casualties + 1);
        } else {
            unit.set_strength(std::min(unit.strength_when_rested(),
                                       unit.casualties > 0
                                           ? std::max(unit.strength() + 1, unit.strength_with(unit.casualties - 1))
                                           : unit.full));
        }
    }
}

} // namespace

void take_toll(const Effect& effect, Fraction amount, std::span<Unit> units) {
    std::vector<Unit*> liable;
    long strength = 0;
    for (Unit& unit : units) {
        if (effect.arm ? unit.arm == effect.arm : unit.arm != Arm::command) {
            liable.push_back(&unit);
            strength += unit.strength();
        }
    }
    std::ranges::sort(liable, {}, &Unit::key);
    const bool is_loss = effect.act == Act::lose;
    formula::Mishaps none;
    switch (effect.toll) {
    case Toll::share: return share_out(amount.times(strength, none).over(100, none).floor(), is_loss, liable);
    case Toll::men: return share_out(amount.floor(), is_loss, liable);
    case Toll::casualties: return count_off(amount.floor(), is_loss, liable);
    }
}

} // namespace vedette::house
