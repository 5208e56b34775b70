#include "pipeline/analysis/simulate/simulate.hpp"

#include "pipeline/rules/activation/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/stages/orders/appointments.hpp"
#include "pipeline/support/parallel.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void set_from_day(Rulebook& rules, Assignment change, int day) {
    std::erase_if(rules.changes, [&](const Assignment& other) {
        return other.name == change.name && other.scope == change.scope && other.from_day >= day;
    });
    change.from_day = day;
    rules.changes.push_back(std::move(change));
}

} // namespace

StandIn Experiment::stand_in_of(const SideKey& side) const {
    StandIn chosen{.side = side};
    for (const StandIn& listed : campaign.stand_ins) {
        chosen = listed.side == side && !listed.player && listed.after == 0 ? listed : chosen;
    }
    chosen.temperament = temperaments.contains(side) ? temperaments.at(side) : chosen.temperament;
    return chosen;
}

Experiment Experiment::with(Assignment change) const {
    Experiment changed = *this;
    const std::string what = fmt::format("{} at {}", change.name, change.value);
    set_from_day(changed.campaign.rules, std::move(change), first_day());
    for (const Assignment& each : changed.campaign.rules.changes) {
        if (const auto found = misfits(changed.campaign.rules.on_day(std::max(each.from_day, first_day())));
            !found.empty()) {
            throw Failure(fmt::format("The rules cannot work together with {}: {}", what, found.front().reason));
        }
    }
    return changed;
}

std::vector<Playout> simulate(const Experiment& experiment, LongWork& work) {
    const Network network(experiment.campaign.theatre->map);
    std::vector<Appointment> appointments;
    for (const Side& side : experiment.campaign.theatre->sides) {
        appointments.push_back({experiment.stand_in_of(side.key), Audience::of(side.key)});
    }
    std::vector<Playout> playouts(static_cast<std::size_t>(experiment.games));
    const auto play_one = [&](std::size_t number) {
        Campaign campaign = experiment.campaign;
        campaign.seed = fmt::format("simulation {}", number);
        set_from_day(campaign.rules, {std::string(setting::initiative_by_hand.name), "no"}, experiment.first_day());
        Position position =
            advance(experiment.position.value_or(Position{}), {.kind = EntryKind::start}, campaign, network).position;
        const Commanders stand_ins = [&](const Position& now) {
            return with_orders_of(appointments, {}, campaign, now, network);
        };
        playouts[number] = play_out(std::move(position), campaign, network, stand_ins,
                                    experiment.first_day() - 1 + experiment.most_days, work.part());
        work.step();
    };
    in_parallel(playouts.size(), play_one, experiment.threads);
    return playouts;
}

} // namespace vedette
