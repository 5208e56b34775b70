#include "pipeline/routes/supply_route.hpp"

#include <algorithm>

namespace vedette {

std::vector<Place> main_supply_route(const Ways& ways, Place depot, std::span<const Place> entry) {
    if (entry.empty()) {
        return {depot};
    }
    const StepFilter by_main_road = [](const Step& step) { return step.link.main_road || step.link.navigable; };
    const StepFilter by_road = [](const Step& step) { return step.link.road; };
    const Ways with_barges = ways.travelling(Travel::by_land_or_water);
    const StepFilter anyhow;
    for (const auto& [means, going] :
         {std::pair(&with_barges, &by_main_road), std::pair(&ways, &by_road), std::pair(&ways, &anyhow)}) {
        if (const auto way = means->nearest(depot, entry, *going)) {
            std::vector<Place> route{depot};
            std::ranges::transform(*way, std::back_inserter(route), &Step::to);
            return route;
        }
    }
    return {};
}

std::map<Place, int> supply_reach(const Ways& ways, Place depot, SupplyRange range,
                                  const std::function<bool(Place)>& barred) {
    if (barred(depot)) {
        return {};
    }
    const StepFilter clear = [&](const Step& step) { return !barred(step.to); };
    std::vector<Place> landings;
    for (const auto& [place, steps] : ways.travelling(Travel::by_water).reach({&depot, 1}, range.by_water, clear)) {
        landings.push_back(place);
    }
    return ways.reach(landings, range.overland, clear);
}

} // namespace vedette
