#pragma once

#include "pipeline/model/map.hpp"
#include "pipeline/model/table.hpp"

#include <span>

namespace vedette::brigade {

/// Whether an objective is the houses of a town.
constexpr bool is_built_up(const Feature& objective) {
    return objective.ground == Terrain::town || objective.ground == Terrain::walled_town;
}

/// Where on the map a battle is fought, and what it is called after.
struct Field {
    Place place;
    std::string name;
};

/// The objective that matters most, and the town nearest to it. That is a town that is fought for if there is one, and
/// else the objective where most fell, or the middle one. `losses` has a number for each objective, or none before the
/// game. `called` stands wherever it is as good as another name.
Field field_of(const Map& map, const Table& table, std::span<const int> losses, const std::string& called);

} // namespace vedette::brigade
