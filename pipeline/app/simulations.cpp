#include "pipeline/app/simulations.hpp"

#include "pipeline/analysis/simulate/playout.hpp"
#include "pipeline/analysis/simulate/simulate.hpp"
#include "pipeline/app/access.hpp"
#include "pipeline/formats/catalogue.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/stages/orders/pending_state.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/view/audience_names.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

constexpr int days_without_an_end = 100;
constexpr std::string_view as_it_is = "as it is";

/// One that is for a side beats one that is for all.
std::map<SideKey, Temperament> temperaments_of(const Theatre& theatre, std::vector<SimulationRequest::Temper> tempers) {
    std::ranges::stable_partition(tempers, [](const SimulationRequest::Temper& each) { return !each.side; });
    std::map<SideKey, Temperament> chosen;
    for (const auto& [named, temperament] : tempers) {
        for (const Side& side : theatre.sides) {
            if (!named || side_called(*named, theatre).key == side.key) {
                chosen[side.key] = temperament;
            }
        }
    }
    return chosen;
}

Experiment experiment_on(const Path& folder, const std::optional<Snapshot>& from, const SimulationRequest& request) {
    Diagnostics found;
    auto snapshot = pending_state_of(folder, from, found).snapshot;
    found.stop_on_errors();
    Experiment experiment{*snapshot.value().version.campaign};
    if (from && from->position.clock.day > 0) {
        experiment.position = std::move(snapshot->position);
    }
    const Theatre& theatre = *experiment.campaign.theatre;
    experiment.temperaments = temperaments_of(theatre, request.tempers);
    experiment.games = request.games;
    experiment.most_days = request.days.value_or(theatre.victory.last_day.value_or(days_without_an_end));
    return experiment;
}

Assignment assignment_to_try(const std::string& setting, const std::string& value, const Scope& scope) {
    auto checked = checked_setting(setting, value);
    if (const auto* mistake = std::get_if<SettingMistake>(&checked)) {
        throw Failure(mistake->is_in_name ? capitalised(mistake->cause) : mistake->cause, mistake->remedy);
    }
    Assignment assignment = std::get<Assignment>(std::move(checked));
    assignment.scope = scope;
    if (const auto why = why_beyond_reach(assignment)) {
        throw Failure(*why, {Cure::compare_for_everyone});
    }
    return assignment;
}

struct PlannedRun {
    Experiment experiment;
    std::optional<Assignment> trying;
};

/// With no value, each keeps its own.
PlannedRun run_with_number(Experiment experiment, const house::Number& number, const std::optional<std::string>& typed,
                           const Scope& scope) {
    if (number.level == Level::campaign && !scope.side.empty()) {
        throw Failure(fmt::format("{} is the whole campaign's, so one side cannot have its own.", number.name),
                      {Cure::compare_for_everyone});
    }
    if (typed) {
        const auto value = number.read(*typed);
        if (!value || number.stored(*value) != *value) {
            throw Failure(fmt::format("{} cannot be \"{}\". {}", number.name, *typed,
                                      value ? fmt::format("The nearest is {}.", number.spelt(number.stored(*value)))
                                      : number.words.empty() ? "Give a whole number."
                                                             : suggest(*typed, number.words)));
        }
        experiment.number = {number.key, *value,
                             scope.side.empty() ? std::nullopt : std::optional(SideKey{scope.side})};
    }
    return {std::move(experiment),
            Assignment{.name = number.name, .value = typed.value_or(std::string(as_it_is)), .scope = scope}};
}

/// Null if a setting is meant. It takes off a "number:" or "setting:" that says which.
const house::Number* number_compared(std::string& name, const Rulebook& rules) {
    const std::size_t colon = name.find(':');
    const std::string kind = colon == std::string::npos ? "" : fold(name.substr(0, colon));
    const bool is_said = kind == "number" || kind == "setting";
    if (is_said) {
        name = std::string(trim(name.substr(colon + 1)));
    }
    const house::Number* number = rules.house && kind != "setting" ? rules.house->number(name) : nullptr;
    if (number == nullptr && kind == "number") {
        throw Failure(fmt::format(R"(You have no number called "{}".)", name));
    }
    if (number != nullptr && !is_said && find_setting(fold(name)) != nullptr) {
        throw Failure(fmt::format(
            R"("{0}" is both one of your numbers and one of Vedette's settings. Write number:{0} or setting:{0}.)",
            name));
    }
    return number;
}

std::vector<PlannedRun> runs_comparing(const Experiment& experiment, SimulationRequest::Comparison wanted) {
    const Scope scope{wanted.side ? side_called(*wanted.side, *experiment.campaign.theatre).key.text : ""};
    if (const house::Number* number = number_compared(wanted.setting, experiment.campaign.rules)) {
        return {run_with_number(experiment, *number, wanted.first, scope),
                run_with_number(experiment, *number, wanted.second, scope)};
    }
    PlannedRun first{experiment, assignment_to_try(wanted.setting, wanted.first.value_or(wanted.second), scope)};
    const Assignment second = assignment_to_try(wanted.setting, wanted.second, scope);
    if (wanted.first) {
        first.experiment = experiment.with(*first.trying);
    } else {
        first.trying->value =
            experiment.campaign.rules.on_day(experiment.first_day()).spelling(*find_setting(second.name), scope);
    }
    return {first, {experiment.with(second), second}};
}

Simulation summed_up(const PlannedRun& run, const std::vector<Playout>& playouts) {
    Simulation simulation{.trying = run.trying, .findings = findings_of(playouts)};
    if (run.trying) {
        const std::string& side = run.trying->scope.side;
        simulation.what_is_tried = fmt::format(
            "{} {}{}{}", run.trying->name, run.trying->value == as_it_is ? "" : "at ", run.trying->value,
            side.empty() ? "" : fmt::format(" for the {} side", run.experiment.campaign.theatre->side({side}).name));
    }
    simulation.battlefields.assign(simulation.findings.battlefields.begin(), simulation.findings.battlefields.end());
    std::ranges::stable_sort(simulation.battlefields, std::greater(), &std::pair<Place, double>::second);
    return simulation;
}

void draw_heat_maps(std::vector<Simulation>& runs, const Experiment& experiment, const Path& folder, const Path& out) {
    const Campaign& campaign = experiment.campaign;
    const View view = make_view({campaign.theatre,
                                 campaign.rules.on_day(experiment.first_day()),
                                 experiment.position ? *experiment.position : opening_of(campaign).position,
                                 {}},
                                Audience::umpire());
    const MapPainter painter(backdrops_in(folder));
    for (std::size_t index = 0; index < runs.size(); ++index) {
        Simulation& each = runs[index];
        each.heat_map = out / "umpire" / (each.trying ? fmt::format("simulation-{}.png", index + 1) : "simulation.png");
        write_file(*each.heat_map,
                   painter.heat_png(view, each.findings.battlefields,
                                    fmt::format("Where battles fell in {}{}", count_of(experiment.games, "game"),
                                                each.trying ? ", with " + each.what_is_tried : " between stand-ins")));
    }
}

std::vector<std::vector<Playout>> play_runs(const std::vector<PlannedRun>& runs, int games, const Job& job) {
    LongWork work(job, "Playing games", runs.size() * static_cast<std::size_t>(games));
    std::vector<std::vector<Playout>> playouts;
    std::ranges::transform(runs, std::back_inserter(playouts),
                           [&](const PlannedRun& run) { return simulate(run.experiment, work); });
    return playouts;
}

} // namespace

Simulations simulate_campaign(Workspace& workspace, const SimulationRequest& request, const Listener& listener,
                              const Job& job) {
    std::optional<Snapshot> from = Turn(workspace, Need::read, job).journal().latest();
    if (from && from->position.verdict && !request.from_start) {
        listener.under_way("The campaign is over, so the games are played from its start.");
    }
    if (request.from_start || (from && from->position.verdict)) {
        from.reset();
    }
    const Experiment experiment = experiment_on(workspace.folder(), from, request);
    const std::vector<PlannedRun> runs =
        request.comparison ? runs_comparing(experiment, *request.comparison) : std::vector{PlannedRun{experiment}};
    const std::vector<std::vector<Playout>> playouts = play_runs(runs, request.games, job);

    Simulations all{experiment.campaign.theatre, request.games};
    all.from_day = experiment.position ? std::optional(experiment.first_day()) : std::nullopt;
    std::ranges::transform(runs, playouts, std::back_inserter(all.runs), summed_up);
    for (const Side& side : all.theatre->sides) {
        all.temperaments[side.key] = experiment.stand_in_of(side.key).temperament;
        if (request.comparison) {
            all.shifts[side.key] = shift_for(side.key, playouts.front(), playouts.back());
        }
    }
    all.tries_a_number = runs.back().experiment.number.has_value();
    all.every_game_was_the_same = request.comparison && playouts.front() == playouts.back();
    if (request.out) {
        draw_heat_maps(all.runs, runs.front().experiment, workspace.folder(), *request.out);
    }
    return all;
}

} // namespace vedette::app
