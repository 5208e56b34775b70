#include "pipeline/analysis/simulate/simulate.hpp"

#include "pipeline/house/checking.hpp"
#include "pipeline/knowledge/house_view.hpp"
#include "pipeline/rules/activation/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/stages/orders/appointments.hpp"
#include "pipeline/support/parallel.hpp"
#include "pipeline/support/text.hpp"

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

/// campaign.xml's reader has checked only the tables that it names itself.
void check_results_table(const Settings& settings, const std::string& name) {
    const house::Rules& rules = house::rules_in(settings);
    const house::Table* table = rules.table(name);
    if (table == nullptr) {
        throw Failure(fmt::format("There is no table \"{}\". {}", name,
                                  rules.tables.empty() ? "Add a <table> to campaign.xml."
                                                       : suggest(name, house::names_among(rules.tables))));
    }
    Diagnostics found;
    house::check(*table, {.subject = {Level::place, false, true}, .in_battle = true, .settles_battle = true}, rules,
                 found);
    found.stop_on_errors();
}

void make_number(Position& position, const Campaign& campaign, const NumberTried& tried) {
    const Settings settings = campaign.rules.on_day(position.clock.day);
    const house::Board board = board_over(*campaign.theatre, settings, position, position.clock.day);
    const Level level = board.rules.number(tried.key)->level;
    std::vector<house::Subject> subjects = house::subjects_at(level, board);
    for (const auto& [key, piece] : position.pieces) {
        if (level == Level::formation && piece.is_corps() && piece.in_play() && !piece.at) {
            subjects.push_back(house::Subject::of(piece));
        }
    }
    for (const house::Subject& subject : subjects) {
        if (!tried.side || subject.side == tried.side) {
            position.house.numbers.open(subject.owner_at(level).value()).values[tried.key] = tried.value;
        }
    }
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
    if (change.name == setting::results_table.name) {
        check_results_table(campaign.rules.on_day(first_day()), change.value);
    }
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
        if (experiment.number) {
            make_number(position, campaign, *experiment.number);
        }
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
