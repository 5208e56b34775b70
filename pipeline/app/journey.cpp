#include "pipeline/app/journey.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/movement/settings.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

Place place_typed(const Map& map, const std::string& typed) {
    const auto place = map.find(typed);
    if (!place) {
        throw Failure(map.why_not(typed));
    }
    return *place;
}

} // namespace

Journey journey_between(Workspace& workspace, const std::string& from, const std::string& to) {
    Diagnostics told_by_check;
    const View view = Turn(workspace, Need::read).order_phase(told_by_check).view(Audience::umpire());
    const Map& map = view.map();
    const Place start = place_typed(map, from);
    const Place goal = place_typed(map, to);
    const Pace pace = pace_of(Piece{.units = {Unit{.full = 1}}}, view.settings);
    const auto steps = Ways(Network(view.theatre->map), view.settings, view.broken_bridges).route(start, goal, pace);
    if (!steps) {
        throw Failure(fmt::format("There is no way from {} to {}. Look for a river without a bridge.",
                                  map.full_name(start), map.full_name(goal)));
    }
    Journey journey{{map.reference(start)}, {map.full_name(start)}, 0, pace.days_for(*steps)};
    for (const Step& step : *steps) {
        journey.miles += map.miles_of_step(step.from, step.to);
        if (step.to == goal || !map.geometry->milestone(step.to)) {
            journey.references.push_back(map.reference(step.to));
            journey.names.push_back(map.full_name(step.to));
        }
    }
    return journey;
}

} // namespace vedette::app
