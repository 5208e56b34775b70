#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/simulation_report.hpp"
#include "pipeline/formats/catalogue.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/stages/orders/pending_state.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr int usual_games = 200;
constexpr int most_simulated_games = 100'000;
constexpr int days_without_an_end = 100;

const Side& side_typed(const Theatre& theatre, std::string_view typed) {
    const Side* side = theatre.side_named(trim(typed));
    if (side == nullptr) {
        throw Failure(fmt::format("There is no side \"{}\". {}", typed, suggest(typed, theatre.side_names())));
    }
    return *side;
}

/// "bellicose" is for every side, and "French=cautious" for one.
std::map<SideKey, Temperament> temperaments_typed(const Theatre& theatre, std::vector<std::string> typed) {
    std::map<SideKey, Temperament> chosen;
    std::ranges::stable_partition(typed, [](const std::string& each) { return each.find('=') == std::string::npos; });
    for (const std::string& each : typed) {
        const std::size_t equals = each.rfind('=');
        const std::string word = fold(trim(each.substr(equals + 1)));
        const auto temperament = enum_named<Temperament>(word);
        if (!temperament) {
            throw WrongUsage(
                fmt::format("\"{}\" is not a temperament. Use {}.", word, list_of(all_names<Temperament>(), "or")));
        }
        for (const Side& side : theatre.sides) {
            if (equals == std::string::npos || side_typed(theatre, each.substr(0, equals)).key == side.key) {
                chosen[side.key] = *temperament;
            }
        }
    }
    return chosen;
}

Assignment assignment_typed(const std::string& typed, const Scope& scope) {
    const std::size_t equals = typed.find('=');
    if (equals == std::string::npos) {
        throw WrongUsage("--compare needs a setting and a value, as in --compare supply.range=5.");
    }
    const std::string name = fold(trim(typed.substr(0, equals)));
    const Declaration* declared = find_setting(name);
    if (declared == nullptr) {
        const auto best = nearest(name, setting_names());
        throw Failure(fmt::format("There is no setting \"{}\". {}", name,
                                  best ? fmt::format("Did you mean \"{}\"?", *best) : "`vedette rules` lists them."));
    }
    const auto value = standard_spelling(*declared, trim(typed.substr(equals + 1)));
    if (!value) {
        throw Failure(
            fmt::format("{} cannot be \"{}\". Use {}.", name, typed.substr(equals + 1), describe_values(*declared)));
    }
    if (!scope.side.empty() && declared->reach == Reach::everyone) {
        throw Failure(fmt::format("{} is the same for everyone. Take out --side.", name));
    }
    return {name, *value, scope};
}

/// One value is compared with the one in force.
std::vector<Simulation> simulations_wanted(const Experiment& experiment, const Arguments& arguments) {
    const auto side = arguments.text("--side");
    const Scope scope{side ? side_typed(*experiment.campaign.theatre, *side).key.text : ""};
    std::vector<Assignment> values;
    for (const std::string& typed : arguments.list("--compare")) {
        values.push_back(assignment_typed(typed, scope));
    }
    if (values.empty() && side) {
        throw WrongUsage("--side says whom --compare is for, as in --compare supply.range=5 --side French.");
    }
    if (values.empty()) {
        return {{experiment}};
    }
    if (values.size() > 2 || values.front().name != values.back().name) {
        throw WrongUsage("--compare takes one or two values of one setting, as in --compare supply.range=2 --compare "
                         "supply.range=5.");
    }
    Simulation first{experiment, values.front()};
    if (values.size() == 2) {
        first.experiment = experiment.with(values.front());
    } else {
        first.trying->value = experiment.campaign.rules.on_day(experiment.first_day())
                                  .spelling(*find_setting(values.front().name), scope);
    }
    return {first, {experiment.with(values.back()), values.back()}};
}

Experiment experiment_wanted(const Arguments& arguments) {
    const Path folder = arguments.folder();
    Diagnostics found;
    auto latest = Journal(folder).latest();
    if (latest && latest->position.verdict && !arguments.has("--from-start")) {
        remark("The campaign is over, so the games are played from its start.");
    }
    if (arguments.has("--from-start") || (latest && latest->position.verdict)) {
        latest.reset();
    }
    auto snapshot = pending_state_of(folder, latest, found).snapshot;
    found.stop_on_errors();
    Experiment experiment{*snapshot.value().version.campaign};
    if (latest && latest->position.clock.day > 0) {
        experiment.position = std::move(snapshot->position);
    }
    const Theatre& theatre = *experiment.campaign.theatre;
    experiment.temperaments = temperaments_typed(theatre, arguments.list("--temperament"));
    experiment.games = arguments.number("--games").value_or(usual_games);
    experiment.most_days = arguments.number("--days").value_or(theatre.victory.last_day.value_or(days_without_an_end));
    if (experiment.games > most_simulated_games) {
        throw WrongUsage(fmt::format("--games can be at most {}.", most_simulated_games));
    }
    return experiment;
}

void draw_heat_maps(std::vector<Simulation>& simulations, const Arguments& arguments) {
    const Experiment& experiment = simulations.front().experiment;
    const Campaign& campaign = experiment.campaign;
    const View view = make_view({campaign.theatre,
                                 campaign.rules.on_day(experiment.first_day()),
                                 experiment.position ? *experiment.position : opening_of(campaign).position,
                                 {}},
                                Audience::umpire());
    const MapPainter painter(backdrops_in(arguments.folder()));
    for (std::size_t index = 0; index < simulations.size(); ++index) {
        Simulation& each = simulations[index];
        each.heat_map =
            arguments.out() / "umpire" / (each.trying ? fmt::format("simulation-{}.png", index + 1) : "simulation.png");
        write_file(
            *each.heat_map,
            painter.heat_png(view, each.findings.battlefields,
                             fmt::format("Where battles fell in {}{}", count_of(experiment.games, "game"),
                                         each.trying ? ", with " + each.what_is_tried() : " between stand-ins")));
    }
}

Exit run_simulate(const Arguments& arguments) {
    std::vector<Simulation> simulations = simulations_wanted(experiment_wanted(arguments), arguments);
    {
        LongWork work("Playing games",
                      simulations.size() * static_cast<std::size_t>(simulations.front().experiment.games));
        for (Simulation& each : simulations) {
            each.playouts = simulate(each.experiment, work);
            each.findings = findings_of(each.playouts);
        }
    }
    if (!arguments.has("--no-render")) {
        draw_heat_maps(simulations, arguments);
    }
    if (arguments.has("--json")) {
        say_json(simulations_json(simulations));
        return Exit::done;
    }
    tell_simulations(simulations);
    for (const Simulation& each : simulations) {
        if (each.heat_map) {
            say(fmt::format("Where the battles fell{}: {}", each.trying ? ", with " + each.what_is_tried() : "",
                            each.heat_map->string()));
        }
    }
    const auto& tried = simulations.back().trying;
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
