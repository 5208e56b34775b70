#include "pipeline/standin/prizes.hpp"

#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::standin {
namespace {

/// Whether a corps that does not attack can get to the end of its march with no friend to go round, and no battle
/// unless it is there already and has the odds.
bool can_walk_in(Plan& plan, const Piece& corps, const March& march, const Mission& mission) {
    const Situation& situation = plan.situation;
    const auto has_a_friend = [&](Place place) { return place != corps.at && situation.friend_at(place) != nullptr; };
    if (std::ranges::any_of(march.path, has_a_friend)) {
        return false;
    }
    const auto clash = situation.clash_on(march, march.steps());
    if (!clash) {
        return true;
    }
    const Place end = march.path.back();
    const bool is_kept_out = situation.settings.get(setting::only_attackers_close) && clash->foe->in_sight &&
                             situation.geometry.distance(end, clash->foe->at) <= 1;
    if (clash->steps < march.steps() || is_kept_out) {
        return false;
    }
    std::vector<Combatant> ours = situation.force_of(corps);
    for (Combatant& each : ours) {
        each.at = end;
        each.came_from = march.path.at(march.steps() - 1);
    }
    add_force(ours, plan.reckoner.friends_near(end));
    const auto way = situation.ways.route(end, clash->foe->at).value_or(std::vector<Step>());
    const bool over_river = std::ranges::any_of(way, [](const Step& step) { return step.link.river; });
    return plan.reckoner.chance_on_the_ground(ours, *clash->foe, over_river) >=
           mission.chance_wanted(situation.thresholds);
}

} // namespace

std::map<Place, const Piece*> raiders_among(const Situation& situation, const Corps& corps) {
    const std::vector<Place>& prizes = situation.view.theatre->victory.hold;
    std::vector<std::tuple<std::size_t, PieceKey, Place, const Piece*>> raids;
    for (const Place prize : prizes.size() > 1 ? prizes : std::vector<Place>()) {
        const SideKey* holder = find_in(situation.view.holdings, prize);
        if ((holder != nullptr && !situation.view.at_war(*holder, situation.side)) ||
            !situation.foes_within(prize, 0).empty()) {
            continue;
        }
        for (const Piece* each : situation.nearest_of(corps, prize, 12)) {
            const bool is_keeper = each->at && contains(prizes, *each->at) &&
                                   !situation.foes_within(*each->at, 2 * situation.days_march()).empty();
            const auto march = is_keeper ? std::nullopt : situation.march(*each, prize);
            if (march && march->days <= situation.days_left.value_or(march->days)) {
                raids.emplace_back(march->steps(), each->key, prize, each);
            }
        }
    }
    std::ranges::sort(raids);
    std::map<Place, const Piece*> raiders;
    std::set<PieceKey> sent;
    for (const auto& [steps, key, prize, each] : raids) {
        if (!raiders.contains(prize) && sent.insert(key).second) {
            raiders[prize] = each;
        }
    }
    return raiders;
}

void plan_seizure(Plan& plan, const Corps& army, const Mission& mission) {
    const Situation& situation = plan.situation;
    const Place objective = mission.objective();
    const bool is_barred = situation.foe_at(objective) || situation.friend_at(objective) != nullptr;
    if (!situation.meets_on_table || mission.leaves || is_barred || plan.taken.contains(objective)) {
        return;
    }
    std::optional<std::tuple<std::size_t, int>> best;
    const Piece* chosen = nullptr;
    for (const Piece* corps : plan.idle(army)) {
        const bool is_near = corps->at && situation.geometry.distance(*corps->at, objective) <= situation.days_march();
        const auto march = is_near ? situation.march(*corps, objective) : std::nullopt;
        // Without a last day there is no hurry that is worth going hungry for.
        if (!march || march->tonight() != objective ||
            (!situation.days_left && !plan.commissariat.can_afford(*corps, objective))) {
            continue;
        }
        if (const std::tuple merit(march->steps(), -corps->strength());
            (!best || merit < *best) && can_walk_in(plan, *corps, *march, mission)) {
            best = merit;
            chosen = corps;
        }
    }
    if (chosen != nullptr) {
        plan.give(*chosen, {{.verb = Verb::hold, .goal = objective}, objective});
    }
}

} // namespace vedette::standin
