#include "pipeline/view/battlefield.hpp"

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

/// Ties go to the defender's own ground, and then to the middle of the line.
Place chief_objective(const GameLog& log, Place defended) {
    const std::vector<Feature>& objectives = log.table.objectives;
    const std::vector<int> casualties = casualties_by_objective(log);
    const bool bloodless = std::ranges::max(casualties) == 0;
    const auto rank = [&](const Feature& each) {
        const auto index = &each - objectives.data();
        const int fell = casualties.at(static_cast<std::size_t>(index));
        return std::tuple(is_built_up(each) && (bloodless || fell > 0), fell, each.place == defended,
                          -std::abs(2 * index + 1 - std::ssize(objectives)));
    };
    return std::ranges::max_element(objectives, {}, rank)->place;
}

} // namespace

Battlefield battlefield_of(const Map& map, const Battle& battle, const GameLog* log) {
    const Place defended = battle.combatant(battle.defender).at;
    if (log == nullptr || log->moves.empty() || log->table.objectives.empty()) {
        const Place from = battle.combatant(battle.attacker).at;
        return {battle.name, defended,
                map.geometry->distance(from, defended) == 1 ? std::optional(from) : std::nullopt};
    }
    const Place place = chief_objective(*log, defended);
    const Town* nearest = map.nearest_town(place);
    const Town* usual = map.town_named(battle.name);
    const bool keeps_its_name =
        nearest == nullptr ||
        (usual != nullptr && map.geometry->distance(usual->at, place) <= map.geometry->distance(nearest->at, place));
    return {keeps_its_name ? battle.name : nearest->name, place, std::nullopt};
}

const GameLog* log_of(const View& view, const Battle& battle) {
    if (!battle.result || battle.result->by != FoughtBy::computer) {
        return nullptr;
    }
    for (const Event& event : view.events) {
        const auto* fought = std::get_if<BattleFought>(&event.what);
        if (fought != nullptr && fought->battle == battle.id && fought->log && !fought->log->moves.empty()) {
            return fought->log.get();
        }
    }
    return nullptr;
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
