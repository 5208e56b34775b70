#include "pipeline/import/readers/road_guesses.hpp"

#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/waters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace vedette::intake {

/// Gabriel's graph: the sides of Delaunay's triangles that face no right or obtuse angle.
std::vector<Link> guess_roads(const Atlas& atlas, const std::function<bool(Link)>& wanted, Diagnostics& diagnostics) {
    const Tape tape{atlas.miles_in_a_unit()};
    const Polyline towns = atlas.town_points();
    const Waters waters(atlas);
    const std::vector<Link> sides = tape.triangulated(towns);
    std::vector<std::set<std::size_t>> by_land(towns.size());
    for (const auto& [a, b] : sides) {
        if (!waters.lie_between(towns[a], towns[b])) {
            by_land[a].insert(b);
            by_land[b].insert(a);
        }
    }
    const auto squared = [&](std::size_t a, std::size_t b) { return std::pow(tape.between(towns[a], towns[b]), 2); };
    const auto is_roundabout = [&](std::size_t a, std::size_t b) {
        return std::ranges::any_of(by_land[a], [&](std::size_t third) {
            return by_land[b].contains(third) && squared(a, third) + squared(b, third) <= squared(a, b) * (1 + 1e-9);
        });
    };
    std::vector<Link> roads;
    std::vector<std::string> parted;
    for (const auto& [a, b] : sides) {
        if (!wanted({a, b}) || is_roundabout(a, b)) {
            continue;
        }
        if (by_land[a].contains(b)) {
            roads.emplace_back(a, b);
        } else {
            parted.push_back(fmt::format("{} to {}", atlas.towns[a].name, atlas.towns[b].name));
        }
    }
    if (!parted.empty()) {
        diagnostics.warn({}, fmt::format("no road is guessed over the water from {}.", some_of(parted)));
    }
    return roads;
}

} // namespace vedette::intake
