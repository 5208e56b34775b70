#pragma once

#include "pipeline/model/game_log.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// Where on the map a battle was fought, and the town that it is called after.
struct Battlefield {
    std::string name;
    Place place;
    /// The neighbouring place that it was attacked from, where the fight lay between the two.
    std::optional<Place> towards;
};

/// With a log, it was fought at the objective that mattered most: a town where men fell, or else wherever most did.
/// Without one, it is where the defender stood.
Battlefield battlefield_of(const Map& map, const Battle& battle, const GameLog* log);

/// Null unless the view has the moves of that battle.
const GameLog* log_of(const View& view, const Battle& battle);

/// The index of the objective to whose part of the table a spot belongs.
std::size_t nearest_objective(const Table& table, Spot spot);

/// Whether an objective is the houses of a town.
constexpr bool is_built_up(const Feature& objective) {
    return objective.ground == Terrain::town || objective.ground == Terrain::walled_town;
}

} // namespace vedette
