#pragma once

#include "pipeline/model/map.hpp"
#include "pipeline/model/table.hpp"

namespace vedette::story {

/// "hill", "walled town"
std::string_view ground_noun(Terrain ground);

/// "Colbitz", "the hill", "the northern wood"
std::string objective_name(const Map& map, const Table& table, std::size_t index);

/// "A", "B"...
inline std::string objective_letter(std::size_t index) {
    return {static_cast<char>('A' + index)};
}

} // namespace vedette::story
