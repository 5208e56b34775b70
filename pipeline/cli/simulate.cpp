#include "pipeline/app/json.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/cli/simulation_report.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr int most_simulated_games = 100'000;

/// "bellicose" is for every side, and "French=cautious" for one.
app::SimulationRequest::Temper temper_typed(const std::string& typed) {
    const std::size_t equals = typed.rfind('=');
    const std::string word = fold(trim(typed.substr(equals + 1)));
    const auto temperament = enum_named<Temperament>(word);
    if (!temperament) {
        throw WrongUsage(
            fmt::format("\"{}\" is not a temperament. Use {}.", word, list_of(all_names<Temperament>(), "or")));
    }
    return {equals == std::string::npos ? std::nullopt : std::optional(typed.substr(0, equals)), *temperament};
}

std::optional<app::SimulationRequest::Comparison> comparison_typed(const Arguments& arguments) {
    std::vector<std::string> names;
    std::vector<std::string> values;
    for (const std::string& typed : arguments.list("--compare")) {
        const std::size_t equals = typed.find('=');
        if (equals == std::string::npos) {
            throw WrongUsage("--compare needs a setting and a value, as in --compare supply.range=5.");
        }
        names.push_back(fold(typed.substr(0, equals)));
        values.push_back(typed.substr(equals + 1));
    }
    if (values.empty() && arguments.has("--side")) {
        throw WrongUsage("--side says whom --compare is for, as in --compare supply.range=5 --side French.");
    }
    if (values.empty()) {
        return std::nullopt;
    }
    if (values.size() > 2 || names.front() != names.back()) {
        throw WrongUsage("--compare takes one or two values of one setting, as in --compare supply.range=2 --compare "
                         "supply.range=5.");
    }
    return {{names.front(), values.size() == 2 ? std::optional(values.front()) : std::nullopt, values.back(),
             arguments.text("--side")}};
}

Exit run_simulate(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    app::SimulationRequest request{
        .days = arguments.number("--days"),
        .from_start = arguments.has("--from-start"),
        .comparison = comparison_typed(arguments),
        .out = arguments.has("--no-render") ? std::nullopt : std::optional(arguments.out(workspace.name()))};
    std::ranges::transform(arguments.list("--temperament"), std::back_inserter(request.tempers), temper_typed);
    request.games = arguments.number("--games").value_or(request.games);
    if (request.games > most_simulated_games) {
        throw WrongUsage(fmt::format("--games can be at most {}.", most_simulated_games));
    }

    const app::Simulations simulations =
        app::simulate_campaign(workspace, request, terminal_listener(arguments), terminal_job());
    if (arguments.has("--json")) {
        say(app::json_of(simulations));
        return Exit::done;
    }
    tell_simulations(simulations);
    for (const app::Simulation& each : simulations.runs) {
        if (each.heat_map) {
            say(fmt::format("Where the battles fell{}: {}", each.trying ? ", with " + each.what_is_tried : "",
                            each.heat_map->string()));
        }
    }
    const auto& tried = simulations.runs.back().trying;
    if (tried && simulations.tries_a_number) {
        say(fmt::format("Nothing is changed. Next, to make the change, give {} that start in campaign.xml; or once "
                        "play has begun, set it by a ruling.",
                        tried->name));
        return Exit::done;
    }
    say(tried
            ? fmt::format("Nothing is changed. Next, to make the change, put this in the <rules> of campaign.xml:\n  "
                          "<set name=\"{}\" value=\"{}\"{}/>",
                          tried->name, tried->value,
                          arguments.has("--side") ? fmt::format(" side=\"{}\"", arguments.text("--side").value()) : "")
            : "Nothing is changed. Next, to try a change of rule, add --compare SETTING=VALUE");
    return Exit::done;
}

} // namespace

Command simulate_command() {
    return {
        "simulate",
        "Play the rest of the campaign many times between stand-ins, or try a change of rule",
        {"vedette simulate my-campaign", "vedette simulate my-campaign --from-start --compare supply.range=5"},
        {folder_option(),
         {"--games", Takes::number, "Play this many games; 200 unless you say", "N", false, 1},
         {"--compare", Takes::list, "Try this value against the one in force, or give two to compare", "SETTING=VALUE"},
         {"--side", Takes::text, "Change the setting for this side only", "SIDE"},
         {"--temperament", Takes::list,
          "Make the stand-ins cautious, steady or bellicose; or one, as in French=cautious", "TEMPERAMENT"},
         {"--from-start", Takes::nothing, "Play from the opening, not from where the campaign stands"},
         {"--days", Takes::number, "Give up a game after this many days; 100 if there is no last day", "N", false, 1},
         {"--no-render", Takes::nothing, "Draw no map of where the battles fell"},
         {"--json", Takes::nothing, "For a program to read"},
         out_option()},
        run_simulate};
}

} // namespace vedette
