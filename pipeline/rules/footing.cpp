#include "pipeline/rules/footing.hpp"

#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {

Legs legs_of(const Piece& piece, const Settings& settings) {
    if (piece.kind == PieceKind::convoy) {
        return Legs::of_supplies(settings, {piece.side.text});
    }
    if (piece.is_detachment()) {
        return Legs(pace_table(Arm::infantry, settings, piece.scope()).get());
    }
    return pace_of(piece, settings).legs().value_or(Legs());
}

bool has_road(const Map& map, Place place) {
    return std::ranges::any_of(map.roads, [&](const Road& road) { return contains(road.path, place); });
}

std::optional<std::string> why_no_footing(const Piece& piece, Place place, const Map& map, const Settings& settings) {
    const Terrain terrain = map.terrain_at(place);
    const Underfoot ground{static_cast<std::uint8_t>(map.ground_number(place)), is_forbidding(terrain)};
    if (piece.detachment.afloat || (piece.is_stationary() && !is_water(terrain)) ||
        !legs_of(piece, settings).bars(ground) || has_road(map, place)) {
        return std::nullopt;
    }
    return fmt::format("{} is {}, which {} cannot enter", map.full_name(place), map.ground_at(place).name, piece.name);
}

} // namespace vedette
