#include "pipeline/rules/combat/pool/hazard.hpp"

#include "pipeline/rules/combat/pool/settings.hpp"

namespace vedette {
namespace {

HazardFate fate_on_one_die(int die) {
    switch (die) {
    case 4: return HazardFate::horse_shot;
    case 5: return HazardFate::wounded;
    case 6: return HazardFate::killed;
    default: return HazardFate::unharmed;
    }
}

HazardFate fate_on_two_dice(int sum, bool beaten) {
    switch (sum) {
    case 10: return beaten ? HazardFate::taken : HazardFate::unharmed;
    case 11: return HazardFate::wounded;
    case 12: return HazardFate::killed;
    default: return HazardFate::unharmed;
    }
}

HazardFate fate_in_points(int die) {
    if (die == 1) {
        return HazardFate::killed;
    }
    return die <= 3 ? HazardFate::wounded : HazardFate::unharmed;
}

/// Whether that is the end of him.
bool takes_points(Combatant& commander, HazardFate fate, const Settings& settings) {
    for (Unit& command : commander.units) {
        const int lost = fate == HazardFate::wounded ? settings.get(setting::wound_points) : 0;
        command.casualties =
            fate == HazardFate::killed ? command.steps : std::min(command.steps, command.casualties + lost);
    }
    return fate == HazardFate::killed || (!commander.units.empty() && strength_of(commander.units) == 0);
}

HazardRoll roll_hazard(Combatant& commander, bool beaten, const Settings& settings, const DieSource& die) {
    HazardRoll roll{commander.key, {die()}};
    switch (settings.get(setting::hazard)) {
    case HazardRule::one_die: roll.fate = fate_on_one_die(roll.dice.front()); break;
    case HazardRule::two_dice:
        roll.dice.push_back(die());
        roll.fate = fate_on_two_dice(roll.dice.front() + roll.dice.back(), beaten);
        break;
    case HazardRule::points:
        roll.fate = fate_in_points(roll.dice.front());
        roll.lost = takes_points(commander, roll.fate, settings);
        return roll;
    }
    roll.lost = roll.fate >= HazardFate::wounded;
    return roll;
}

} // namespace

std::vector<HazardRoll> roll_hazards(Force& force, int hazards, bool beaten, const Settings& settings,
                                     const DieSource& die) {
    const int most = settings.get(setting::hazard) == HazardRule::two_dice ? std::min(hazards, 1) : hazards;
    std::vector<HazardRoll> rolls;
    for (Combatant& member : force) {
        for (bool is_there = member.kind == PieceKind::headquarters; is_there && std::ssize(rolls) < most;) {
            is_there = !rolls.emplace_back(roll_hazard(member, beaten, settings, die)).lost;
        }
    }
    return rolls;
}

} // namespace vedette
