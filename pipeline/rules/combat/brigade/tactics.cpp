#include "pipeline/rules/combat/brigade/tactics.hpp"

#include "pipeline/rules/combat/brigade/fire.hpp"
#include "pipeline/rules/combat/brigade/march.hpp"
#include "pipeline/rules/combat/brigade/melee.hpp"

#include <algorithm>

namespace vedette::brigade {
namespace {

/// An enemy this near the objective must be dealt with.
constexpr int zone_of_objective = 9 * inch;
/// From the first line back to the second.
constexpr int line_depth = 3 * inch;

bool any_at_all(const Brigade& /*brigade*/) {
    return true;
}

/// Where the middle of a command should be after this move: so far on that all can march, but none outrun its general.
Spot rallying_point(Game& game, const Brigade& brigade, const General& general) {
    const Spot objective = game.objective_of(general) + general.facing.offset(0, general.lane);
    if (general.chief && !general.committed) {
        return general.waypoint;
    }
    const bool with_foot = std::ranges::any_of(game.army(brigade.camp), [&](const Brigade& each) {
        return each.general == brigade.general && each.is(Arm::infantry) && each.steady();
    });
    const int pace = with_foot ? game.rules.infantry_speed : game.speed_of(brigade);
    const Spot way = way_to(game.table, general.at, objective);
    if (way != objective && !within(general.at, way, pace)) {
        return towards(general.at, way, pace + 4 * inch);
    }
    return way != objective ? objective : towards(general.at, objective, pace + 4 * inch);
}

/// Whether only a dash for the objective can still count.
bool is_last_chance(const Game& game, const Brigade& brigade, Spot objective) {
    return !within(brigade.at, objective, game.rules.hold_within) && game.moves_left() <= 1 &&
           within(brigade.at, objective, game.rules.hold_within + (game.moves_left() + 1) * game.speed_of(brigade));
}

/// The fitter half of a command's infantry are its first line.
bool is_in_first_line(Game& game, const Brigade& brigade) {
    const auto fitness = [](const Brigade& each) { return std::pair(-each.casualties, -each.number); };
    int steady = 0;
    int fitter = 0;
    for (const Brigade& each : game.army(brigade.camp)) {
        if (each.general == brigade.general && each.is(Arm::infantry) && each.steady()) {
            ++steady;
            fitter += fitness(each) > fitness(brigade) ? 1 : 0;
        }
    }
    return fitter < std::max(2, steady / 2);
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
        worth += 1;
    }
    return worth > 0 && can_charge(game, charger, target) ? worth : 0;
}

bool try_charge(Game& game, Brigade& brigade, Spot objective, int leash) {
    if (brigade.casualties + 1 >= game.rules.routs_at) {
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

/// Volleys suit a brigade unless it skirmishes as well as it fires, or better.
int range_for(const Rules& rules, const Brigade& brigade) {
    return (brigade.fire > brigade.skirmish || brigade.quality > 0 ? rules.volley_range : rules.skirmish_range) - 3;
}

/// Out of the reach of the enemy's muskets, if the place is within it.
Spot out_of_range(Game& game, const Brigade& brigade, const General& general, Spot place) {
    const int reach = game.rules.skirmish_range + inch;
    const Brigade* enemy = nearest(game.enemies_of(brigade), place, reach,
                                   [](const Brigade& each) { return !each.is(Arm::cavalry) && each.steady(); });
    return enemy == nullptr ? place : place - general.facing.offset(reach - general.facing.ahead(enemy->at - place), 0);
}

bool go_to(Game& game, Brigade& brigade, Spot place) {
    return !within(brigade.at, place, inch) && march(game, brigade, place);
}

bool manoeuvre_infantry(Game& game, Brigade& brigade, const General& general) {
    const Spot objective = game.objective_of(general);
    const bool holds = within(brigade.at, objective, game.rules.hold_within);
    if (brigade.in_square) {
        return false;
    }
    if (is_last_chance(game, brigade, objective) &&
        game.tenure(game.table.objectives[general.objective]) !=
            (brigade.camp == attackers ? Tenure::attacker : Tenure::defender)) {
        return try_charge(game, brigade, objective, game.rules.hold_within) ||
               march(game, brigade, towards(objective, brigade.at, game.rules.hold_within - inch));
    }
    const Spot middle = rallying_point(game, brigade, general);
    const bool worn = brigade.casualties + 1 >= game.rules.routs_at;
    if (!is_in_first_line(game, brigade)) {
        const Spot post = middle + general.facing.offset(worn ? -3 * line_depth : -line_depth, brigade.station);
        return go_to(game, brigade, out_of_range(game, brigade, general, post));
    }
    if (holds && (gives_cover(brigade.ground) || game.moves_left() == 0)) {
        return false;
    }
    if (try_charge(game, brigade, objective, zone_of_objective)) {
        return true;
    }
    const Brigade* enemy =
        nearest(game.enemies_of(brigade), brigade.at, 2 * zone_of_objective, [&](const Brigade& each) {
            return within(each.at, brigade.at, game.rules.skirmish_range) ||
                   (!each.is(Arm::cavalry) && within(each.at, objective, game.rules.hold_within + inch));
        });
    const int range = range_for(game.rules, brigade);
    if (enemy != nullptr && within(brigade.at, enemy->at, holds ? game.rules.skirmish_range : range + 3)) {
        return false;
    }
    if (enemy != nullptr && !holds) {
        return march(game, brigade, along(enemy->at, brigade.at, range));
    }
    return go_to(game, brigade, middle + general.facing.offset(0, brigade.station));
}

bool manoeuvre_cavalry(Game& game, Brigade& brigade, const General& general) {
    const Spot objective = game.objective_of(general);
    if (try_charge(game, brigade, objective, 2 * zone_of_objective)) {
        return true;
    }
    const bool vacant = nearest(game.enemies_of(brigade), objective, zone_of_objective, any_at_all) == nullptr;
    const bool alone = nearest(game.army(brigade.camp), objective, game.table.size, [&](const Brigade& each) {
                           return each.general == brigade.general && each.is(Arm::infantry) && each.steady();
                       }) == nullptr;
    if (is_last_chance(game, brigade, objective) && (vacant || alone)) {
        return march(game, brigade, towards(objective, brigade.at, game.rules.hold_within - inch));
    }
    if (game.moves_left() <= 1 && within(brigade.at, objective, game.rules.hold_within)) {
        return false;
    }
    const Spot middle = rallying_point(game, brigade, general);
    const Spot post = middle + general.facing.offset(alone && vacant ? 0 : -2 * line_depth, brigade.station);
    return go_to(game, brigade, out_of_range(game, brigade, general, post));
}

/// La Bataille: it refills a battery that it starts beside, and then goes back for more.
bool manoeuvre_train(Game& game, Brigade& train, const General& general) {
    if (train.shots == 0) {
        train.shots = within(train.at, general.home, 2 * hex) ? game.rules.shots : 0;
        return train.shots == 0 && march(game, train, general.home);
    }
    Brigade* guns = best(game.army(train.camp), train.at, game.table.size, [&](const Brigade& each) {
        return each.is(Arm::artillery) && !each.train && 2 * each.shots <= game.rules.shots ? 1 : 0;
    });
    if (guns == nullptr) {
        return go_to(game, train, general.at + general.facing.offset(-2 * line_depth, train.station));
    }
    if (!within(train.at, guns->at, elbow_room + inch)) {
        return march(game, train, along(guns->at, train.at, elbow_room + 2));
    }
    guns->shots = game.rules.shots;
    train.shots = 0;
    const Spot to = step_towards(game, train, general.home, game.speed_of(train) / 2).value_or(train.at);
    game.put(train, to);
    game.record({.deed = Deed::refills, .who = train.number, .whom = guns->number, .to = to});
    return true;
}

/// Guns that have a target stay and fire. Others go up beside the second line, and short of ground that would hide
/// everything from them.
bool manoeuvre_guns(Game& game, Brigade& guns, const General& general) {
    if (can_fire(game, guns) && gun_target(game, guns, game.rules.gun_range.at_long) != nullptr) {
        return false;
    }
    Spot post = rallying_point(game, guns, general) + general.facing.offset(-2 * line_depth, guns.station);
    if (const Feature* feature = feature_at(game.table, post);
        feature != nullptr && is_close_country(feature->ground)) {
        post = along(feature->at, post, feature->radius + inch);
    }
    return go_to(game, guns, out_of_range(game, guns, general, post));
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
