#include "pipeline/rules/combat/brigade/tactics.hpp"

#include "pipeline/rules/combat/brigade/fire.hpp"
#include "pipeline/rules/combat/brigade/march.hpp"
#include "pipeline/rules/combat/brigade/melee.hpp"
#include "pipeline/rules/combat/brigade/morale.hpp"
#include "pipeline/rules/combat/brigade/posts.hpp"

#include <algorithm>

namespace vedette::brigade {
namespace {

bool any_at_all(const Brigade& /*brigade*/) {
    return true;
}

/// Whether only a dash for the objective can still count.
bool is_last_chance(const Game& game, const Brigade& brigade, Spot objective) {
    return !within(brigade.at, objective, game.rules.hold_within) && game.moves_left() <= 1 &&
           within(brigade.at, objective, game.rules.hold_within + (game.moves_left() + 1) * game.speed_of(brigade));
}

int melee_lead(const Game& game, const Brigade& charger, const Brigade& target) {
    return melee_score(game.rules, charger, target, true) - melee_score(game.rules, target, charger, false);
}

/// How inviting a charge is; not at all if it is 0 or less.
int worth_of_charge(Game& game, const Brigade& charger, const Brigade& target) {
    const int lead = melee_lead(game, charger, target);
    const int wavering = target.condition == Condition::formed ? 0 : 1;
    int worth = lead + wavering - 2;
    if (charger.is(Arm::infantry)) {
        // The bayonet is for a beaten enemy, or for cover that fire will not clear.
        worth += (gives_cover(target.ground) ? 1 : 0) - (target.is(Arm::cavalry) ? 2 : 0);
    } else if (target.is(Arm::cavalry)) {
        worth += 2;
    } else if (target.is(Arm::artillery)) {
        worth += morale_chance(game, target, charger).sixths() <= 3 ? 2 : 1;
    }
    return worth > 0 && can_charge(game, charger, target) ? worth : 0;
}

bool try_charge(Game& game, Brigade& brigade, Spot objective, int leash) {
    if (is_worn(game.rules, brigade)) {
        return false;
    }
    Brigade* target = best(game.enemies_of(brigade), brigade.at, charge_reach(game, brigade), [&](const Brigade& each) {
        return within(each.at, objective, leash) ? worth_of_charge(game, brigade, each) : 0;
    });
    if (target != nullptr) {
        charge(game, brigade, *target);
    }
    return target != nullptr;
}

/// Volleys suit a brigade that fires as well as it skirmishes, unless it is of the lowest class.
int range_for(const Rules& rules, const Brigade& brigade) {
    return brigade.fire >= brigade.skirmish && brigade.quality >= 0 ? rules.volley_range : rules.skirmish_range;
}

bool go_to(Game& game, Brigade& brigade, Spot place) {
    return !within(brigade.at, place, inch) && march(game, brigade, place);
}

/// It closes to the range that suits it with whoever is at the objective, or else goes there itself.
bool fight_in_first_line(Game& game, Brigade& brigade, const General& general) {
    const Rules& rules = game.rules;
    const Spot objective = game.objective_of(general);
    const bool holds = within(brigade.at, objective, rules.hold_within);
    const Brigade* enemy =
        nearest(game.enemies_of(brigade), brigade.at, 2 * zone_of_objective, [&](const Brigade& each) {
            return !each.is(Arm::cavalry) && within(each.at, objective, rules.hold_within + (holds ? 0 : inch));
        });
    if (holds && (game.moves_left() == 0 || (enemy == nullptr && gives_cover(brigade.ground)))) {
        return false;
    }
    if (try_charge(game, brigade, objective, zone_of_objective)) {
        return true;
    }
    if (enemy == nullptr || (general.chief && !general.committed)) {
        return go_to(game, brigade, post_for(game, brigade, general, 0, brigade.station));
    }
    const int range = holds && gives_cover(brigade.ground) ? rules.skirmish_range : range_for(rules, brigade);
    return !within(brigade.at, enemy->at, range) && march(game, brigade, along(enemy->at, brigade.at, range - 3));
}

bool manoeuvre_infantry(Game& game, Brigade& brigade, const General& general) {
    const Feature& objective = game.table.objectives[general.objective];
    if (brigade.in_square) {
        return false;
    }
    const bool sparing = can_spare_his_men(game, general);
    const auto wait_at = [&](Spot post) {
        return go_to(game, brigade, sparing ? out_of_gunshot(game, general, post) : post);
    };
    if (has_had_enough(game, general) ||
        (sparing && is_spent(game, brigade.camp) && is_under_guns(game, general, objective.at))) {
        return wait_at(post_for(game, brigade, general, 4 * line_depth, brigade.station));
    }
    const bool worn = is_worn(game.rules, brigade);
    const Tenure tenure = game.tenure(objective);
    if (is_last_chance(game, brigade, objective.at) &&
        (tenure == Tenure::nobody || (tenure != tenure_of(brigade.camp) && !worn) || has_the_numbers(game, general))) {
        return try_charge(game, brigade, objective.at, game.rules.hold_within) ||
               march(game, brigade, towards(objective.at, brigade.at, game.rules.hold_within - inch));
    }
    const bool first = is_in_first_line(game, brigade);
    if (first && is_time_to_attack(game, general)) {
        return fight_in_first_line(game, brigade, general);
    }
    if (first && within(brigade.at, objective.at, game.rules.hold_within - inch)) {
        return false;
    }
    const int behind = first ? 0 : (worn ? 3 : 1) * line_depth;
    const Spot post = out_of_range(game, general, post_for(game, brigade, general, behind, brigade.station));
    return first ? go_to(game, brigade, post) : wait_at(post);
}

bool manoeuvre_cavalry(Game& game, Brigade& brigade, const General& general) {
    const Spot objective = game.objective_of(general);
    if (try_charge(game, brigade, objective, 2 * zone_of_objective)) {
        return true;
    }
    const bool vacant = nearest(game.enemies_of(brigade), objective, zone_of_objective, any_at_all) == nullptr;
    const bool alone = !has_infantry(game, general);
    if (is_last_chance(game, brigade, objective) && (vacant || alone)) {
        return march(game, brigade, towards(objective, brigade.at, game.rules.hold_within - inch));
    }
    if (game.moves_left() <= 1 && within(brigade.at, objective, game.rules.hold_within)) {
        return false;
    }
    const int behind = alone && vacant ? 0 : 2 * line_depth;
    const Spot post = post_for(game, brigade, general, behind, brigade.station * (alone ? 2 : 3) / 2);
    return go_to(game, brigade, out_of_range(game, general, post));
}

/// La Bataille: it keeps near a battery, refills one that it starts beside when half its shots are gone, and then goes
/// back for more.
bool manoeuvre_train(Game& game, Brigade& train, const General& general) {
    if (train.shots == 0) {
        train.shots = within(train.at, general.home, 2 * hex) ? game.rules.shots : 0;
        return train.shots == 0 && march(game, train, general.home);
    }
    const auto is_low = [&](const Brigade& each) { return 2 * each.shots <= game.rules.shots; };
    Brigade* guns = best(game.army(train.camp), train.at, game.table.size, [&](const Brigade& each) {
        return each.is(Arm::artillery) && !each.train ? 1 + static_cast<int>(is_low(each)) : 0;
    });
    if (guns == nullptr) {
        return go_to(game, train, general.at + general.facing.offset(-2 * line_depth, train.station));
    }
    if (!within(train.at, guns->at, elbow_room + inch)) {
        return march(game, train, along(guns->at, train.at, elbow_room + 2));
    }
    if (!is_low(*guns)) {
        return false;
    }
    guns->shots = game.rules.shots;
    train.shots = 0;
    const Spot to = step_towards(game, train, general.home, game.speed_of(train) / 2).value_or(train.at);
    game.put(train, to);
    game.record({.deed = Deed::refills, .who = train.number, .whom = guns->number, .to = to});
    return true;
}

/// Guns that have a target stay and fire. Others go up behind the infantry, or in front of them to cover an objective
/// that is theirs; but not on to ground that would hide everything from them.
bool manoeuvre_guns(Game& game, Brigade& guns, const General& general) {
    if (can_fire(game, guns) && gun_target(game, guns, game.rules.gun_range.at_long) != nullptr) {
        return false;
    }
    const bool defends = game.tenure(game.table.objectives[general.objective]) == tenure_of(guns.camp);
    Spot post = post_for(game, guns, general, defends ? -line_depth : 2 * line_depth, guns.station * 3 / 2);
    if (const Feature* feature = feature_at(game.table, post);
        feature != nullptr && is_close_country(feature->ground)) {
        post = along(feature->at, post, feature->radius + inch);
    }
    return go_to(game, guns, out_of_range(game, general, post));
}

} // namespace

bool manoeuvre(Game& game, Brigade& brigade, const General& general) {
    if (brigade.posted) {
        return false;
    }
    if (brigade.is(Arm::infantry)) {
        return manoeuvre_infantry(game, brigade, general);
    }
    if (brigade.is(Arm::cavalry)) {
        return manoeuvre_cavalry(game, brigade, general);
    }
    return brigade.train ? manoeuvre_train(game, brigade, general) : manoeuvre_guns(game, brigade, general);
}

void consider_square(Game& game, Brigade& brigade) {
    const auto is_horse = [](const Brigade& each) { return each.is(Arm::cavalry) && each.steady(); };
    if (brigade.in_square && nearest(game.enemies_of(brigade), brigade.at, game.rules.near, is_horse) == nullptr) {
        brigade.in_square = false;
        game.record({.deed = Deed::leaves_square, .who = brigade.number});
    }
}

} // namespace vedette::brigade
