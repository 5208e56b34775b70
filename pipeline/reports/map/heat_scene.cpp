#include "pipeline/reports/map/scene_of.hpp"

#include <algorithm>
#include <array>

namespace vedette {

map::Scene heat_scene_of(const View& view, const std::map<Place, double>& shares, std::string subtitle) {
    // The scale never changes, so that any two of these maps can be compared.
    constexpr std::array<std::pair<double, const char*>, 5> bands{{{0.5, "A battle in half the games or more"},
                                                                   {0.25, "In a quarter or more"},
                                                                   {0.1, "In a tenth or more"},
                                                                   {0.02, "In a fiftieth or more"},
                                                                   {0, "More seldom"}}};
    const map::Scene today = scene_of(view);
    map::Scene scene{.title = today.title,
                     .subtitle = std::move(subtitle),
                     .date = today.date,
                     .day = view.clock.day == 0 ? "From the start"
                                                : today.terms("From the end of day " + std::to_string(view.clock.day)),
                     .forces = today.forces,
                     .objectives = today.objectives,
                     .changed_crossings = today.changed_crossings,
                     .terms = today.terms};
    for (const auto& [least, meaning] : bands) {
        scene.heat.push_back({meaning, 1 - static_cast<double>(scene.heat.size()) / (bands.size() - 1)});
    }
    for (const auto& [place, share] : shares) {
        const auto* band =
            std::ranges::find_if(bands, [least = share](const auto& each) { return least >= each.first; });
        scene.heat.at(static_cast<std::size_t>(band - bands.begin())).cells.push_back(place.index());
    }
    return scene;
}

} // namespace vedette
