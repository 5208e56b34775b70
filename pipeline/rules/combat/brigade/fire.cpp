#include "pipeline/rules/combat/brigade/fire.hpp"

#include "pipeline/rules/combat/brigade/morale.hpp"

#include <algorithm>

namespace vedette::brigade {
namespace {

/// How near the line of a shot a brigade must stand to be in its way.
constexpr int line_of_fire = inch;

bool at_short_range(const Rules& rules, const Brigade& guns, const Brigade& target) {
    return within(guns.at, target.at, rules.gun_range.at_short);
}

bool in_volley_range(const Rules& rules, const Brigade& firer, const Brigade& target) {
    return within(firer.at, target.at, rules.volley_range);
}

bool is_on(const Stretch& line, const Brigade& brigade) {
    return brigade.stands() && within(nearest_on(line, brigade.at), brigade.at, line_of_fire);
}

/// Gunners do not fire through their friends.
bool is_masked(Game& game, const Brigade& guns, const Brigade& target) {
    return std::ranges::any_of(
        game.army(guns.camp), [&](const Brigade& each) { return &each != &guns && is_on({guns.at, target.at}, each); });
}

void fire_gun_at(Game& game, Brigade& guns, Brigade& target, Effect effect) {
    const bool close = at_short_range(game.rules, guns, target);
    if (shoot(game, close ? Deed::short_range : Deed::long_range, guns, target,
              gun_chance(game.rules, guns, target, close), effect)) {
        bear_casualty(game, target, guns);
    }
}

void fire_muskets_at(Game& game, Brigade& firer, Brigade& target, Effect effect) {
    const bool volley = in_volley_range(game.rules, firer, target);
    if (shoot(game, volley ? Deed::volleys : Deed::skirmishes, firer, target,
              musket_chance(game.rules, firer, target, volley), effect)) {
        bear_casualty(game, target, firer);
    }
}

Effect effect_of_range(const Rules& rules, const Brigade& guns, const Brigade& target) {
    return within(guns.at, target.at, rules.gun_range.at_long) ? Effect::full : Effect::half;
}

/// Roundshot bounds on through whoever is in its line, friend or enemy, until the ground stops it.
void fire_roundshot(Game& game, Brigade& guns, const Brigade& target) {
    const Stretch line{guns.at, along(guns.at, target.at, game.rules.gun_reach())};
    // They are all marked first, since one that is hit may drive others into the line or out of it.
    for (Brigade& each : game.brigades) {
        each.in_line_of_shot = &each != &guns && is_on(line, each) && in_sight(game.table, guns.at, each.at);
    }
    for (Brigade& each : game.brigades) {
        if (each.in_line_of_shot && is_on(line, each) && within(guns.at, each.at, game.rules.gun_reach())) {
            fire_gun_at(game, guns, each, effect_of_range(game.rules, guns, each));
        }
    }
}

void fire_battery(Game& game, Brigade& guns) {
    Brigade* target = guns.marched ? nullptr : gun_target(game, guns, game.rules.gun_reach());
    if (target == nullptr) {
        return;
    }
    guns.shots -= game.rules.la_bataille() ? 1 : 0;
    if (game.rules.la_bataille() && !within(guns.at, target->at, grape_range)) {
        fire_roundshot(game, guns, *target);
    } else {
        fire_gun_at(game, guns, *target, effect_of_range(game.rules, guns, *target));
    }
}

void fire_infantry(Game& game, Brigade& firer) {
    const Rules& rules = game.rules;
    // A square has no skirmishers out.
    const int reach = firer.in_square ? rules.volley_range : rules.skirmish_range;
    Brigade* target = best(game.enemies_of(firer), firer.at, reach, [&](const Brigade& each) {
        return musket_chance(rules, firer, each, in_volley_range(rules, firer, each)).sixths();
    });
    if (target != nullptr) {
        const Effect in_square = target->is(Arm::cavalry) ? Effect::third : Effect::two_thirds;
        fire_muskets_at(game, firer, *target, firer.in_square && rules.la_bataille() ? in_square : Effect::full);
    }
}

} // namespace

bool can_fire(const Game& game, const Brigade& brigade) {
    if (!brigade.present || !brigade.steady() || brigade.is(Arm::cavalry) || brigade.train) {
        return false;
    }
    return brigade.is(Arm::infantry) || !game.rules.la_bataille() || brigade.shots > 0;
}

Brigade* gun_target(Game& game, const Brigade& guns, int reach) {
    return best(game.enemies_of(guns), guns.at, reach, [&](const Brigade& each) {
        const int sixths = gun_chance(game.rules, guns, each, at_short_range(game.rules, guns, each)).sixths();
        if (sixths == 0 || !in_sight(game.table, guns.at, each.at) || is_masked(game, guns, each)) {
            return 0;
        }
        return effect_of_range(game.rules, guns, each) == Effect::full ? 2 * sixths : sixths;
    });
}

bool shoot(Game& game, Deed deed, Brigade& firer, Brigade& target, Chance chance, Effect effect) {
    const bool hits = chance.sixths() > 0 && game.test(deed, firer, target.number, chance) &&
                      (effect == Effect::full ||
                       game.test(Deed::confirms, firer, target.number, {.needs = static_cast<int>(effect)}));
    if (hits) {
        take_casualty(game, target, firer);
    }
    return hits;
}

void fire(Game& game, Brigade& brigade) {
    if (!can_fire(game, brigade) || brigade.assaults != 0) {
        return;
    }
    if (brigade.is(Arm::artillery)) {
        fire_battery(game, brigade);
    } else {
        fire_infantry(game, brigade);
    }
}

void draw_opportunity_fire(Game& game, Brigade& mover) {
    Brigade* firer = nearest(game.enemies_of(mover), mover.at, hex,
                             [&](const Brigade& each) { return can_fire(game, each) && !each.in_square; });
    if (firer == nullptr || !mover.stands()) {
        return;
    }
    if (firer->is(Arm::artillery)) {
        fire_gun_at(game, *firer, mover, Effect::half);
    } else {
        fire_muskets_at(game, *firer, mover, Effect::half);
    }
}

} // namespace vedette::brigade
