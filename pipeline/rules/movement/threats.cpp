#include "pipeline/rules/movement/threats.hpp"

#include "pipeline/rules/combat/retreat.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

bool is_ordered_to_attack(const Marcher& marcher) {
    return marcher.piece->order.verb == Verb::attack && marcher.can_march();
}

bool stepped_towards(const Game& game, const Marcher& marcher, Place enemy) {
    const Piece& piece = *marcher.piece;
    return marcher.stepped && (!piece.today.came_from || game.geometry().distance(*piece.at, enemy) <
                                                             game.geometry().distance(*piece.today.came_from, enemy));
}

bool may_be_an_attacker(const Game& game, const Marcher& marcher) {
    const Piece& piece = *marcher.piece;
    return piece.at && piece.is_corps() && !piece.engaged && (is_ordered_to_attack(marcher) || marcher.stepped) &&
           accepts_battle(piece) && may_attack(game, piece);
}

/// To a free place further from every attacker, and no nearer to another enemy who is close.
std::vector<Step> ways_out(const Game& game, const Outlook& outlook, const Occupancy& occupancy, const Piece& piece,
                           const std::vector<Place>& attackers) {
    std::vector<Step> steps = game.ways.steps_from(*piece.at);
    std::erase_if(steps, [&](const Step& step) {
        const auto no_further = [&](Place attacker) {
            return game.geometry().distance(step.to, attacker) <= game.geometry().distance(step.from, attacker);
        };
        return !occupancy.is_free(step.to) || occupancy.enemy_at(step.to, piece.side) != nullptr ||
               outlook.friends.contains(step.to) || outlook.battle_bars(step.from, step.to) ||
               outlook.enemy_barring(step.from, step.to) || std::ranges::any_of(attackers, no_further);
    });
    return steps;
}

} // namespace

std::vector<Threat> find_threats(const Game& game, const Occupancy& occupancy, Marchers& marchers) {
    const int range = game.settings.get(setting::battle_range);
    std::vector<Threat> threats;
    for (auto& [key, attacker] : marchers) {
        if (!may_be_an_attacker(game, attacker)) {
            continue;
        }
        const Place at = *attacker.piece->at;
        const auto enemies = occupancy.enemies_within(at, range, attacker.piece->side);
        const auto in_reach = enemies.empty() ? std::map<Place, int>() : game.ways.reach({&at, 1}, range);
        for (const Piece* enemy : enemies) {
            if (enemy->is_corps() && !enemy->engaged && in_reach.contains(*enemy->at) &&
                (is_ordered_to_attack(attacker) || stepped_towards(game, attacker, *enemy->at))) {
                threats.push_back({&attacker, &marchers.at(enemy->key)});
            }
        }
    }
    // One who only came on into a corps that was ordered to attack him is the defender.
    std::erase_if(threats, [&](const Threat& threat) {
        return !is_ordered_to_attack(*threat.attacker) && is_ordered_to_attack(*threat.defender) &&
               may_be_an_attacker(game, *threat.defender);
    });
    std::ranges::sort(threats, {}, [&](const Threat& threat) {
        const Place defender = *threat.defender->piece->at;
        const Place attacker = *threat.attacker->piece->at;
        return std::tuple(defender, game.geometry().distance(attacker, defender), attacker);
    });
    return threats;
}

void plan_withdrawals(const Game& game, const Occupancy& occupancy, Intentions& intentions,
                      const std::vector<Threat>& threats) {
    std::map<Place, std::pair<Marcher*, std::vector<Place>>> threatened;
    for (const auto& [attacker, defender] : threats) {
        if (!accepts_battle(*defender->piece)) {
            auto& [marcher, attackers] = threatened[*defender->piece->at];
            marcher = defender;
            attackers.push_back(*attacker->piece->at);
        }
    }
    std::map<SideKey, std::set<Place>> spoken_for;
    for (const auto& [place, threat] : threatened) {
        const auto& [marcher, attackers] = threat;
        const Piece& piece = *marcher->piece;
        const Outlook outlook{game.ways, intentions.enemies_known_to(piece), spoken_for[piece.side],
                              intentions.battlefields(), Caution::keep_away};
        const std::vector<Step> steps = ways_out(game, outlook, occupancy, piece, attackers);
        if (steps.empty()) {
            marcher->cornered = true;
            continue;
        }
        const WayHome home(game, piece, [&](const Step& step) { return !outlook.enemies.at(step.to); });
        const Step best = std::ranges::min(steps, {}, [&](const Step& step) {
            return std::tuple(home.from(step.to), !step.link.road, -clearance(game.geometry(), step.to, attackers));
        });
        marcher->wish = Wish{best.to, best.link, MarchKind::withdrawal};
        spoken_for[piece.side].insert(best.to);
    }
}

} // namespace vedette
