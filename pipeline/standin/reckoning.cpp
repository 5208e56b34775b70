#include "pipeline/standin/reckoning.hpp"

#include "pipeline/rules/combat/brigade/trials.hpp"
#include "pipeline/rules/combat/combat.hpp"
#include "pipeline/rules/combat/pool/pool.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::standin {
namespace {

long strength_in(const std::vector<Combatant>& force) {
    long strength = 0;
    for (const Combatant& each : force) {
        const bool fights = each.kind != PieceKind::headquarters && leading_arm(each.units) < Arm::transport;
        strength += fights ? strength_of(each.units) : 0;
    }
    return strength;
}

} // namespace

void add_force(std::vector<Combatant>& army, const std::vector<Combatant>& more) {
    for (const Combatant& each : more) {
        if (find_by(army, &Combatant::key, each.key) == nullptr) {
            army.push_back(each);
        }
    }
}

bool Reckoner::is_by_table() const {
    return situation_.settings.get(setting::combat) == CombatPart::results_table;
}

int Reckoner::chance_in(const Battle& battle, const Map& map) {
    // Beyond these odds the result is not worth the thought.
    constexpr long overwhelming = 4;
    const Force attackers = force_of(battle, battle.attacking_side());
    const Force defenders = force_of(battle, battle.defending_side());
    const long ours = strength_in(attackers);
    const long theirs = strength_in(defenders);
    // A table may make little of numbers.
    const bool goes_by_numbers = !is_by_table() || ours == 0 || theirs == 0;
    if (goes_by_numbers && (ours * overwhelming <= theirs || theirs * overwhelming <= ours)) {
        return ours > theirs ? 100 : 0;
    }
    std::string purpose = fmt::format("{} {}", battle.attacker.text, battle.over_river);
    for (const Combatant& each : battle.combatants) {
        purpose += fmt::format("\n{} {}", each.key.text, each.at.number);
    }
    const auto [known, is_new] = known_.try_emplace(is_by_table() ? battle.defender.text + '\n' + purpose : purpose);
    if (is_new) {
        const Settings& settings = situation_.settings;
        Dice dice("stand-in", situation_.today, purpose);
        const auto [won, lost] =
            combat_of(settings.get(setting::combat))
                .try_out(battle, map, house::board_of(situation_.view, situation_.today), settings, dice);
        known->second = won + lost == 0 ? 50 : 100 * won / (won + lost);
    }
    return known->second;
}

int Reckoner::chance(std::vector<Combatant> attackers, std::vector<Combatant> defenders, bool river) {
    if (is_by_table()) { // It may ask about the ground, and about who leads.
        return chance_in(battle_where_they_stand(attackers, defenders, river), situation_.view.map());
    }
    const brigade::Trial trial = brigade::trial_between(std::move(attackers), std::move(defenders), river);
    return chance_in(trial.battle, trial.map);
}

/// The one that takes in most corps.
std::vector<Place> Reckoner::table_for(const std::vector<Combatant>& all, Place attacker, Place defender) const {
    const auto tables =
        situation_.geometry.battlefields(attacker, defender, situation_.settings.get(setting::table_width));
    const auto best = std::ranges::max_element(tables, {}, [&](const std::vector<Place>& table) {
        return std::ranges::count_if(
            all, [&](const Combatant& each) { return each.kind == PieceKind::corps && contains(table, each.at); });
    });
    return best != tables.end() ? *best : std::vector<Place>();
}

int Reckoner::chance_on_the_ground(std::vector<Combatant>& ours, const Foe& foe, bool river) {
    const Settings& settings = situation_.settings;
    std::erase_if(ours, [&](const Combatant& each) { return !situation_.view.at_war(each.side, foe.chief().side); });
    Battle battle{.attacker = ours.front().key, .defender = foe.chief().key, .over_river = river, .combatants = ours};
    add_force(battle.combatants, foe.force);
    for (const Foe* other : situation_.foes_within(foe.at, 2 * situation_.earshot())) {
        if (!other->is_garrison() && situation_.view.are_friends(other->chief().side, foe.chief().side)) {
            add_force(battle.combatants, other->force);
        }
    }
    for (Combatant& each : battle.combatants) {
        const SideKey& camp = situation_.view.at_war(each.side, situation_.side) ? foe.chief().side : situation_.side;
        each.fights_for = camp != each.side ? std::optional(camp) : std::nullopt;
    }
    battle.table = table_for(battle.combatants, ours.front().at, foe.at);
    const auto in_earshot = situation_.ways.reach(battle.table, settings.get(setting::guns_range));
    const auto is_too_far = [&](const Combatant& each) { return !in_earshot.contains(each.at); };
    std::erase_if(ours, is_too_far);
    std::erase_if(battle.combatants, is_too_far);
    for (Combatant& each : battle.combatants) {
        each.arrives = in_earshot.at(each.at) == 0 ? 1 : settings.get(setting::guns_arrival);
    }
    std::ranges::sort(battle.combatants, {}, &Combatant::key);
    return battle.table.empty() ? 0 : chance_in(battle, situation_.view.map());
}

std::vector<Combatant> Reckoner::friends_near(Place place) const {
    std::vector<Combatant> force;
    for (const Piece* corps : situation_.friends()) {
        const bool keeps_away = corps->order.verb == Verb::scout || corps->proviso_for(Occasion::gunfire) != nullptr;
        if (!corps->engaged && (!keeps_away || corps->at == place) &&
            situation_.geometry.distance(*corps->at, place) <= situation_.earshot()) {
            add_force(force, situation_.force_of(*corps));
        }
    }
    add_force(force, allies_near(place));
    return force;
}

std::vector<Combatant> Reckoner::allies_near(Place place) const {
    std::vector<Combatant> force;
    for (const Ally& ally : situation_.allies()) {
        if (!ally.in_sight || situation_.geometry.distance(ally.at, place) > situation_.earshot()) {
            continue;
        }
        const auto nearest = std::ranges::min_element(
            situation_.foes(), {}, [&](const Foe& foe) { return situation_.geometry.distance(foe.at, place); });
        if (nearest == situation_.foes().end() ||
            situation_.view.at_war(ally.force.front().side, nearest->chief().side)) {
            add_force(force, ally.force);
        }
    }
    return force;
}

std::vector<Combatant> Reckoner::stack_of(const Foe& foe) const {
    std::vector<Combatant> force = foe.force;
    if (situation_.has_field_craft) {
        for (const Foe* other : situation_.foes_within(foe.at, 0)) {
            if (other->in_sight && situation_.view.are_friends(other->chief().side, foe.chief().side)) {
                add_force(force, other->force);
            }
        }
    }
    return force;
}

int Reckoner::chance_of_holding(Place place, const std::vector<Combatant>& friends) {
    std::vector<Combatant> enemy;
    for (const Foe* foe : situation_.foes_within(place, situation_.days_march() + situation_.standoff())) {
        if (!foe->is_garrison() &&
            (enemy.empty() || situation_.view.are_friends(enemy.front().side, foe->chief().side))) {
            add_force(enemy, foe->force);
        }
    }
    if (enemy.empty() || friends.empty()) {
        return enemy.empty() ? 100 : 0;
    }
    std::vector<Combatant> defenders = friends;
    defenders.front().at = place;
    return 100 - chance(enemy, std::move(defenders), false);
}

} // namespace vedette::standin
