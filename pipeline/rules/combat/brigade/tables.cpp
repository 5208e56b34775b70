#include "pipeline/rules/combat/brigade/tables.hpp"

#include <algorithm>

namespace vedette::brigade {
namespace {

int calibre_bonus(const Rules& rules, const Brigade& guns) {
    if (!rules.calibres || guns.pounds == 0) {
        return 0;
    }
    return (guns.pounds >= 12 ? 1 : 0) - (guns.pounds <= 6 ? 1 : 0);
}

int wall_penalty(const Rules& rules, const Brigade& target) {
    return target.ground == Terrain::walled_town ? rules.walls : 0;
}

const ByRange& gun_row(const Rules& rules, const Brigade& target) {
    if (target.is(Arm::artillery)) {
        return rules.at_guns;
    }
    if (is_close_country(target.ground)) {
        return rules.at_cover;
    }
    return target.is(Arm::cavalry) ? rules.at_cavalry : rules.at_infantry;
}

/// How one brigade stands to another in size, each measured by the standard brigade of its arm.
struct Match {
    bool larger = false;
    SizeStep step;
};

/// Casualties have their own modifier, so they do not count here.
Match match_of(const Rules& rules, const Brigade& brigade, const Brigade& enemy) {
    const long ours = brigade.full * enemy.standard;
    const long theirs = enemy.full * brigade.standard;
    const auto reached = static_cast<std::size_t>(std::ranges::count_if(
        rules.size_odds, [&](int odds) { return 100 * std::max(ours, theirs) >= odds * std::min(ours, theirs); }));
    return {ours > theirs, reached == 0 ? SizeStep{} : size_steps.at(reached - 1)};
}

Chance sized(const Rules& rules, Chance chance, const Brigade& firer, const Brigade& target) {
    const auto [larger, step] = match_of(rules, firer, target);
    if (larger) {
        return {chance.needs, chance.modifier + step.larger_fire};
    }
    return {step.smaller_can_hit ? chance.needs : 0, chance.modifier - step.smaller_fire};
}

} // namespace

int Chance::sixths() const {
    return needs == 0 ? 0 : std::clamp(7 - needs + modifier, 0, 6);
}

Chance gun_chance(const Rules& rules, const Brigade& guns, const Brigade& target, bool short_range) {
    const Chance chance{gun_row(rules, target).at(short_range),
                        calibre_bonus(rules, guns) - guns.casualties - wall_penalty(rules, target)};
    return sized(rules, chance, guns, target);
}

Chance charge_chance(const Rules& rules, const Brigade& guns, const Brigade& cavalry, bool short_range) {
    return sized(rules, {rules.at_charge.at(short_range), calibre_bonus(rules, guns) - guns.casualties}, guns, cavalry);
}

Chance musket_chance(const Rules& rules, const Brigade& firer, const Brigade& target, bool volley) {
    const Chance chance{(volley ? rules.volley : rules.skirmish).against(gives_cover(target.ground)),
                        (volley ? firer.fire : firer.skirmish) - firer.casualties - wall_penalty(rules, target)};
    return sized(rules, chance, firer, target);
}

int size_bonus(const Rules& rules, const Brigade& brigade, const Brigade& other) {
    const auto [larger, step] = match_of(rules, brigade, other);
    return larger ? step.weight : 0;
}

int melee_score(const Rules& rules, const Brigade& brigade, const Brigade& enemy, bool charging) {
    int score = brigade.quality - brigade.casualties - (brigade.fatigue > 0 ? 1 : 0);
    score += size_bonus(rules, brigade, enemy);
    if (charging) {
        score += rules.charging_bonus - wall_penalty(rules, enemy);
    }
    if (brigade.is(Arm::cavalry) && brigade.type == UnitType::heavy) {
        score += rules.heavy_bonus;
    }
    if (brigade.is(Arm::cavalry) && brigade.type == UnitType::lancers && enemy.is(Arm::infantry)) {
        score += rules.lance_bonus;
    }
    return score;
}

Upshot melee_upshot(const Rules& rules, int total) {
    if (total >= rules.wins_from) {
        return Upshot::succeeds;
    }
    return total >= rules.both_suffer_from ? Upshot::level : Upshot::fails;
}

int morale_modifier(const Brigade& brigade, Support support, bool just_hit) {
    const bool disordered = just_hit || brigade.condition == Condition::disordered;
    return brigade.quality - brigade.casualties - (disordered ? 1 : 0) + (support.formed_friend ? 1 : 0) +
           (support.general ? 1 : 0);
}

Upshot morale_upshot(const Rules& rules, int total) {
    if (total >= rules.passes_from) {
        return Upshot::succeeds;
    }
    if (total >= rules.disordered_from) {
        return Upshot::disordered;
    }
    if (total >= rules.retires_from) {
        return Upshot::retires;
    }
    return total >= rules.shaken_from ? Upshot::shaken : Upshot::routs;
}

} // namespace vedette::brigade
