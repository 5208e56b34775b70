#include "pipeline/routes/supply_route.hpp"

#include <algorithm>

namespace vedette {

std::vector<Place> main_supply_route(const Ways& ways, Place depot, std::span<const Place> entry) {
    if (entry.empty()) {
        return {depot};
    }
    const StepFilter by_main_road = [](const Step& step) { return step.link.main_road; };
    const StepFilter by_road = [](const Step& step) { return step.link.road; };
    for (const StepFilter& going : {by_main_road, by_road, StepFilter()}) {
        if (const auto way = ways.nearest(depot, entry, going)) {
            std::vector<Place> route{depot};
            std::ranges::transform(*way, std::back_inserter(route), &Step::to);
            return route;
        }
    }
    return {};
}

} // namespace vedette
