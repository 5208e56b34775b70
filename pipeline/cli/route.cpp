#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/json.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Place place_typed(const Map& map, const std::string& typed) {
    const auto place = map.find(typed);
    if (!place) {
        throw Failure(map.why_not(typed));
    }
    return *place;
}

Exit run_route(const Arguments& arguments) {
    Diagnostics warnings;
    const View view = OrderPhase::open(arguments.folder(), warnings).view(Audience::umpire());
    const Map& map = view.map();
    const Place from = place_typed(map, arguments.text("FROM").value());
    const Place to = place_typed(map, arguments.text("TO").value());
    const Pace pace = pace_of(Piece{.units = {Unit{.full = 1}}}, view.settings);
    const auto steps = Ways(Network(view.theatre->map), view.settings, view.broken_bridges).route(from, to, pace);
    if (!steps) {
        throw Failure(fmt::format("There is no way from {} to {}. Look for a river without a bridge.",
                                  map.full_name(from), map.full_name(to)));
    }

    std::vector<std::string> references{map.reference(from)};
    std::vector<std::string> names{map.full_name(from)};
    long miles = 0;
    for (const Step& step : *steps) {
        miles += map.miles_of_step(step.from, step.to);
        if (step.to == to || !map.geometry->milestone(step.to)) {
            references.push_back(map.reference(step.to));
            names.push_back(map.full_name(step.to));
        }
    }
    const int days = pace.days_for(*steps);
    if (arguments.has("--json")) {
        say_json({{"path", references}, {"miles", miles}, {"days", days}});
        return Exit::done;
    }
    say(join(names, ", "));
    say(fmt::format("{}: {} for infantry, with nobody in the way.", count_of(miles, "mile"), count_of(days, "day")));
    say(fmt::format("Next, to see who is: {}", arguments.command_line("status")));
    return Exit::done;
}

} // namespace

Command route_command() {
    return {"route",
            "Show the way that infantry would march between two places, and how long it takes",
            {"vedette route my-campaign Helmstedt H2"},
            {folder_option(),
             {"FROM", Takes::text, "A town or a reference"},
             {"TO", Takes::text, "Another"},
             {"--json", Takes::nothing, "For a program to read"}},
            run_route};
}

} // namespace vedette
