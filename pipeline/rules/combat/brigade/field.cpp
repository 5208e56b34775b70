#include "pipeline/rules/combat/brigade/field.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace vedette::brigade {

Field field_of(const Map& map, const Table& table, std::span<const int> losses, const std::string& called) {
    const std::vector<Feature>& objectives = table.objectives;
    const Town* usual = map.town_named(called);
    const bool bloodless = std::ranges::all_of(losses, [](int lost) { return lost == 0; });
    const auto rank = [&](const Feature& each) {
        const auto index = &each - objectives.data();
        const int lost = bloodless ? 0 : losses[static_cast<std::size_t>(index)];
        const bool town_fought_for = is_built_up(each) && (bloodless || lost > 0);
        const bool is_usual = usual != nullptr && usual->at == each.place;
        return std::tuple(town_fought_for, town_fought_for && is_usual, lost, is_usual,
                          -std::abs(2 * index + 1 - std::ssize(objectives)));
    };
    const Place place = std::ranges::max_element(objectives, {}, rank)->place;
    const Town* nearest = map.nearest_town(place);
    if (nearest == nullptr ||
        (usual != nullptr && map.geometry->distance(usual->at, place) <= map.geometry->distance(nearest->at, place))) {
        return {place, called};
    }
    return {place, nearest->name};
}

} // namespace vedette::brigade
