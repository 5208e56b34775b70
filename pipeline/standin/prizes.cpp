#include "pipeline/standin/prizes.hpp"

#include "pipeline/support/lists.hpp"

namespace vedette::standin {
namespace {

/// Whether it gets to the end before any step towards an enemy could bring on a battle.
bool is_unopposed(const Situation& situation, const March& march) {
    const Geometry& geometry = situation.geometry;
    for (std::size_t step = 1; step < march.steps(); ++step) {
        for (const Foe* foe : situation.foes_within(march.path[step], situation.battle_range())) {
            if (foe->in_sight && !foe->is_garrison() &&
                geometry.distance(march.path[step], foe->at) < geometry.distance(march.path[step - 1], foe->at)) {
                return false;
            }
        }
    }
    return true;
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
    // A battle on the last day gains no ground, so the only hope then is that the enemy marches out.
    const bool is_last_chance = situation.days_left == 1 && !mission.is_met;
    const bool is_barred = is_last_chance ? std::ranges::any_of(situation.foes_within(objective, 0), &Foe::is_garrison)
                                          : situation.foe_at(objective) || situation.friend_at(objective) != nullptr;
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
        const auto has_the_odds = [&] {
            const Place first_step = march->path.at(std::min<std::size_t>(1, march->steps()));
            return plan.reckoner.chance_of_holding(*corps->at, plan.reckoner.friends_near(first_step)) >=
                   situation.thresholds.stands_at;
        };
        if (!is_last_chance && !is_unopposed(situation, *march) && !has_the_odds()) {
            continue;
        }
        if (const std::tuple merit(march->steps(), -corps->strength()); !best || merit < *best) {
            best = merit;
            chosen = corps;
        }
    }
    if (chosen != nullptr) {
        plan.give(*chosen, {{.verb = Verb::hold, .goal = objective}, objective});
    }
}

} // namespace vedette::standin
