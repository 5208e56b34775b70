#include "pipeline/rules/combat/battlefield.hpp"

#include "pipeline/rules/combat/brigade/layout.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace vedette {
namespace {

std::vector<int> casualties_by_objective(const GameLog& log) {
    std::vector<Spot> spots;
    spots.reserve(log.stands.size());
    for (const Stand& stand : log.stands) {
        spots.push_back(stand.at);
    }
    std::vector<int> casualties(log.table.objectives.size());
    for (const GameMove& move : log.moves) {
        for (const Act& act : move.acts) {
            Spot& at = spots.at(static_cast<std::size_t>(act.who - 1));
            at = act.to.value_or(at);
            if (act.deed == Deed::casualty) {
                ++casualties.at(nearest_objective(log.table, at));
            }
        }
    }
    return casualties;
}

/// An objective, and whether it was fought for. All were, where nobody is known to have fallen.
struct FieldGoal {
    Feature objective;
    int casualties = 0;
    bool fought_for = true;
    bool suits_the_name = false;
    /// How far it is from the middle of the line.
    long aside = 0;
};

/// Whether no town is nearer to a place than the one that the battle is called after.
bool suits_its_name(const Map& map, const Battle& battle, Place place) {
    const Town* nearest = map.nearest_town(place);
    const Town* named = map.town_named(battle.name);
    return nearest == nullptr ||
           (named != nullptr && map.geometry->distance(named->at, place) <= map.geometry->distance(nearest->at, place));
}

std::vector<Feature> objectives_to_be(const Map& map, const Battle& battle, const Settings& settings) {
    switch (battle.part) {
    case CombatPart::dice_pool: return {};
    case CombatPart::brigade_game: break;
    }
    if (battle.table.empty()) {
        return {};
    }
    return brigade::choose_objectives(battle, brigade::Projection(battle, *map.geometry),
                                      brigade::lay_scenery(battle, map), brigade::Rules(settings));
}

std::vector<FieldGoal> goals_of(const Map& map, const Battle& battle, const Settings& settings, const GameLog* log) {
    const std::vector<Feature> objectives =
        log != nullptr ? log->table.objectives : objectives_to_be(map, battle, settings);
    const std::vector<int> casualties =
        log != nullptr ? casualties_by_objective(*log) : std::vector<int>(objectives.size());
    const bool bloodless = std::ranges::all_of(casualties, [](int fell) { return fell == 0; });
    std::vector<FieldGoal> goals;
    goals.reserve(objectives.size());
    for (std::size_t index = 0; index < objectives.size(); ++index) {
        goals.push_back({objectives[index], casualties[index], bloodless || casualties[index] > 0,
                         suits_its_name(map, battle, objectives[index].place),
                         std::abs(2 * static_cast<long>(index) + 1 - std::ssize(objectives))});
    }
    return goals;
}

/// Ties go to the defender's own ground, then to one that suits the name, and then to the middle of the line.
Place chief_of(const std::vector<FieldGoal>& goals, Place defended) {
    const auto rank = [&](const FieldGoal& each) {
        return std::tuple(is_built_up(each.objective) && each.fought_for, each.casualties,
                          each.objective.place == defended, each.suits_the_name, -each.aside);
    };
    return std::ranges::max_element(goals, {}, rank)->objective.place;
}

} // namespace

std::string name_for_its_field(const Map& map, const Battle& battle, const Settings& settings, const GameLog* log) {
    const std::vector<FieldGoal> goals = goals_of(map, battle, settings, log);
    if (goals.empty()) {
        return battle.name;
    }
    const Place place = chief_of(goals, battle.combatant(battle.defender).at);
    return suits_its_name(map, battle, place) ? battle.name : map.nearest_town(place)->name;
}

Battlefield battlefield_of(const Map& map, const Battle& battle, const Settings& settings, const GameLog* log) {
    const Place defended = battle.combatant(battle.defender).at;
    const std::vector<FieldGoal> goals = goals_of(map, battle, settings, log);
    std::vector<FieldGoal> suitable = goals;
    std::erase_if(suitable, [&](const FieldGoal& each) { return !each.fought_for || !each.suits_the_name; });
    if (log != nullptr && !goals.empty()) {
        return {chief_of(suitable.empty() ? goals : suitable, defended), std::nullopt};
    }
    const Place place = suitable.empty() ? defended : chief_of(suitable, defended);
    const Place from = battle.combatant(battle.attacker).at;
    return {place, place == defended && map.geometry->distance(from, place) == 1 ? std::optional(from) : std::nullopt};
}

std::size_t nearest_objective(const Table& table, Spot spot) {
    const auto away = [&](const Feature& each) {
        const long east = each.at.x - spot.x;
        const long south = each.at.y - spot.y;
        return east * east + south * south;
    };
    return static_cast<std::size_t>(std::ranges::min_element(table.objectives, {}, away) - table.objectives.begin());
}

} // namespace vedette
