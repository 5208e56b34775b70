#include "pipeline/rules/movement/intentions.hpp"

#include "pipeline/knowledge/bridges.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/movement/entry.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

bool has_somewhere_to_go(const Game& game, const Marcher& marcher) {
    const Piece& piece = *marcher.piece;
    const auto destination = destination_of(game, piece);
    if (!piece.at) { // A bare "enter" names no place.
        return destination || piece.order.verb == Verb::move || is_due(game, piece);
    }
    return !piece.order.via.empty() || (destination && destination != piece.at);
}

} // namespace

Intentions::Intentions(const Game& game, const Occupancy& occupancy) : game_(game), occupancy_(occupancy) {
    for (const Battle& battle : game.position.battles) {
        if (battle.result) {
            continue;
        }
        if (battle.left_open != 0) {
            battlefields_.insert(battle.table.begin(), battle.table.end());
        }
        for (const Combatant& combatant : battle.combatants) {
            if (combatant.kind != PieceKind::headquarters) {
                battlefields_.insert(combatant.at);
            }
        }
    }
}

void Intentions::choose_for_corps(Marchers& marchers) {
    std::vector<Marcher*> marching;
    for (auto& [key, marcher] : marchers) {
        const Piece& piece = *marcher.piece;
        if (piece.is_headquarters() || marcher.wish) {
            continue;
        }
        if (marcher.can_march() && !marcher.cornered && has_somewhere_to_go(game_, marcher)) {
            marching.push_back(&marcher);
        } else if (piece.at) {
            standing_[piece.side].insert(*piece.at);
        }
    }
    // One who finds that he must wait is then standing still, and the others think again. All choose on the same
    // knowledge in each round, so their order does not matter.
    for (bool settled = false; !settled;) {
        for (Marcher* marcher : marching) {
            choose(*marcher);
        }
        settled = true;
        for (const Marcher* marcher : marching) {
            if (!marcher->wish && marcher->piece->at) {
                standing_[marcher->piece->side].insert(*marcher->piece->at);
                settled = false;
            }
        }
        std::erase_if(marching, [](const Marcher* marcher) { return !marcher->wish; });
    }
}

void Intentions::choose(Marcher& marcher) {
    Piece& piece = *marcher.piece;
    marcher.wish.reset();
    if (!has_somewhere_to_go(game_, marcher)) {
        return;
    }
    const Outlook outlook = outlook_of(piece);
    const auto goal = next_goal(piece, outlook);
    std::optional<Wish> wish;
    if (!piece.at) {
        wish = way_in(piece, outlook, goal);
    } else if (!goal || goal == piece.at) {
        return;
    } else if (const auto step = marcher.itinerary.next_step(outlook, *piece.at, *goal, marcher.pace,
                                                             game_.settings.get(setting::detour))) {
        wish = Wish{step->to, step->link};
    }
    if (wish) {
        wish_or_wait(marcher, outlook, *wish);
    } else {
        marcher.wait(Outcome::no_route, nullptr);
    }
}

void Intentions::wish_or_wait(Marcher& marcher, const Outlook& outlook, const Wish& wish) const {
    const Piece& piece = *marcher.piece;
    const auto occupant = [&](Place place) {
        return occupancy_.is_free(place) ? occupancy_.enemy_at(place, piece.side) : occupancy_.at(place).front();
    };
    if (outlook.friends.contains(wish.to)) {
        marcher.wait(wish.to == destination_of(game_, piece) ? Outcome::goal_occupied : Outcome::held_up,
                     occupant(wish.to));
    } else if (const auto enemy = outlook.enemy_barring(piece.at, wish.to)) {
        marcher.wait(Outcome::enemy_in_the_way, occupant(*enemy));
    } else if (outlook.battle_bars(piece.at, wish.to)) {
        marcher.wait(Outcome::enemy_in_the_way, nullptr);
    } else {
        marcher.wish = wish;
    }
}

/// A waypoint on which a friend is standing counts as passed, once it is beside it.
std::optional<Place> Intentions::next_goal(Piece& piece, const Outlook& outlook) const {
    const auto destination = destination_of(game_, piece);
    std::vector<Place>& via = piece.order.via;
    const auto is_passed = [&](Place waypoint) {
        return waypoint == piece.at || (piece.at && waypoint != destination && outlook.friends.contains(waypoint) &&
                                        game_.geometry().distance(*piece.at, waypoint) == 1);
    };
    while (!via.empty() && is_passed(via.front())) {
        via.erase(via.begin());
    }
    return via.empty() ? destination : via.front();
}

std::optional<Wish> Intentions::way_in(const Piece& piece, const Outlook& outlook, std::optional<Place> goal) const {
    const std::vector<Place> entry = ways_in(game_, piece, [&](Place place) {
        return occupancy_.enemy_at(place, piece.side) != nullptr || outlook.enemy_barring({}, place);
    });
    const auto place = best_entry(outlook, entry, piece.order.enter ? std::nullopt : goal);
    if (!place) {
        return std::nullopt;
    }
    const bool by_road =
        std::ranges::any_of(game_.ways.steps_from(*place), [](const Step& step) { return step.link.road; });
    return Wish{*place, {.road = by_road}, MarchKind::entry};
}

Outlook Intentions::outlook_of(const Piece& piece) {
    static const std::set<Place> nowhere;
    const bool rides_free = piece.is_headquarters();
    return {ways_for(piece), enemies_known_to(piece), rides_free ? nowhere : standing_[piece.side],
            rides_free ? nowhere : battlefields_, caution_of(piece)};
}

const Ways& Intentions::ways_for(const Piece& piece) {
    const Knowledge* source = &knowledge_of(game_.position, game_.settings, piece);
    if (source->mistaken_bridges.empty()) {
        return game_.ways;
    }
    return ways_.try_emplace(source, ways_known_to(game_.position, game_.settings, game_.ways, piece)).first->second;
}

Caution Intentions::caution_of(const Piece& piece) const {
    if (piece.is_headquarters()) {
        return Caution::not_through;
    }
    if (!accepts_battle(piece)) {
        return Caution::keep_away;
    }
    if (piece.order.verb == Verb::attack) {
        return Caution::none;
    }
    if (piece.order.verb == Verb::besiege) {
        return Caution::not_through;
    }
    return game_.settings.get(setting::only_attackers_close) ? Caution::not_beside : Caution::not_through;
}

const KnownEnemies& Intentions::enemies_known_to(const Piece& piece) {
    const Knowledge* source = &knowledge_of(game_.position, game_.settings, piece);
    if (const KnownEnemies* known = find_in(enemies_, source)) {
        return *known;
    }
    return enemies_
        .try_emplace(source, known_enemies(game_.position, game_.settings, piece), game_.geometry(),
                     game_.settings.get(setting::wary_range), known_garrisons(game_.position, game_.settings, piece))
        .first->second;
}

} // namespace vedette
