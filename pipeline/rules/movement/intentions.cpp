#include "pipeline/rules/movement/intentions.hpp"

#include "pipeline/knowledge/bridges.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/movement/company.hpp"
#include "pipeline/rules/movement/entry.hpp"
#include "pipeline/rules/movement/known_forces.hpp"
#include "pipeline/rules/movement/room.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/movement/stations.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

bool has_somewhere_to_go(const Game& game, const Marcher& marcher) {
    const Piece& piece = *marcher.piece;
    const auto destination = goal_of(game, piece);
    if (!piece.at) { // A bare "enter" names no place.
        return destination || piece.order.verb == Verb::move || is_due(game, piece);
    }
    return !piece.order.via.empty() || (destination && destination != piece.at);
}

} // namespace

Intentions::Intentions(const Game& game, const Occupancy& occupancy)
    : game_(game), occupancy_(occupancy), battlefields_(places_in_battle(game)) {}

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
            standing_[piece.at->number].push_back(&piece);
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
                standing_[marcher->piece->at->number].push_back(marcher->piece);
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
        wish = way_in(marcher, outlook, goal);
    } else if (!goal || goal == piece.at) {
        return;
    } else if (std::vector<Step> steps = marcher.itinerary.next_steps(outlook, *piece.at, *goal, marcher.pace,
                                                                      game_.settings.get(setting::detour));
               !steps.empty()) {
        const Step last = steps.back();
        steps.pop_back();
        wish = Wish{last.to, last.link, MarchKind::march, std::move(steps)};
    }
    if (wish) {
        wish_or_wait(marcher, outlook, *wish);
    } else {
        marcher.wait(Outcome::no_route, nullptr);
    }
}

void Intentions::wish_or_wait(Marcher& marcher, const Outlook& outlook, const Wish& wish) const {
    const Piece& piece = *marcher.piece;
    const auto barred = std::ranges::find_if(wish.through, [&](const Step& step) {
        return outlook.enemy_barring(step.from, step.to) || outlook.battle_bars(step.from, step.to);
    });
    const Place to = barred != wish.through.end() ? barred->to : wish.to;
    const auto from = wish.through.empty()
                          ? piece.at
                          : std::optional(barred != wish.through.end() ? barred->from : wish.through.back().to);
    const bool closes = outlook.closes && piece.at && outlook.enemies.at(to);
    if (outlook.room(wish.to) != Room::enough) {
        marcher.wait(wish.to == goal_of(game_, piece) ? Outcome::goal_occupied : Outcome::held_up,
                     kept_out_by(game_, occupancy_, piece, wish.to));
    } else if (const auto enemy = closes ? std::nullopt : outlook.enemy_barring(from, to)) {
        marcher.wait(Outcome::enemy_in_the_way, nullptr);
        marcher.hindrance.value().by = enemy_believed_at(game_, piece, *enemy, occupancy_.enemy_at(*enemy, piece.side));
    } else if (outlook.battle_bars(from, to)) {
        marcher.wait(Outcome::enemy_in_the_way, nullptr);
    } else {
        marcher.wish = wish;
    }
}

/// A waypoint on which there is no room counts as passed, once it is beside it.
std::optional<Place> Intentions::next_goal(Piece& piece, const Outlook& outlook) const {
    const auto destination = goal_of(game_, piece);
    std::vector<Place>& via = piece.order.via;
    const auto is_passed = [&](Place waypoint) {
        return waypoint == piece.at ||
               (piece.at && waypoint != destination && game_.geometry().distance(*piece.at, waypoint) == 1 &&
                outlook.room(waypoint) != Room::enough);
    };
    while (!via.empty() && is_passed(via.front())) {
        via.erase(via.begin());
    }
    return via.empty() ? destination : via.front();
}

std::optional<Wish> Intentions::way_in(const Marcher& marcher, const Outlook& outlook,
                                       std::optional<Place> goal) const {
    const Piece& piece = *marcher.piece;
    const std::vector<Place> entry = ways_in(game_, piece, [&](Place place) {
        return occupancy_.stranger_at(place, piece.side) != nullptr || outlook.enemy_barring({}, place);
    });
    const Ways ways = outlook.ways.going_at(marcher.pace);
    const auto place = best_entry({ways, outlook.enemies, outlook.room, outlook.battlefields}, entry,
                                  piece.order.enter ? std::nullopt : goal);
    return place ? std::optional(Wish{*place, link_on_to(game_.ways, *place), MarchKind::entry}) : std::nullopt;
}

/// A neutral is not counted on to move, and an ally whom it cannot see is found by meeting him.
Room Intentions::room_for(const Piece& piece, Place place) const {
    if (piece.is_headquarters()) {
        return Room::enough;
    }
    const Piece* stranger =
        game_.position.relations.treaties.empty() ? nullptr : occupancy_.stranger_at(place, piece.side);
    if (stranger != nullptr && !game_.at_war(stranger->side, piece.side) && knows_where(game_, piece, *stranger)) {
        return Room::none;
    }
    const auto* standing = find_in(standing_, place.number);
    if (standing == nullptr) {
        return Room::enough;
    }
    std::vector<const Piece*> friends;
    std::ranges::copy_if(*standing, std::back_inserter(friends), [&](const Piece* other) {
        return game_.position.are_friends(other->side, piece.side) && knows_where(game_, piece, *other);
    });
    return room_among(game_, piece, friends);
}

Outlook Intentions::outlook_of(const Piece& piece) {
    static const std::set<Place> nowhere;
    const Caution caution = caution_of(piece);
    return {ways_for(piece),
            enemies_known_to(piece),
            [this, &piece](Place place) { return room_for(piece, place); },
            piece.is_headquarters() ? nowhere : battlefields_,
            caution,
            fights_for_the_place(game_.settings) && piece.is_corps() && caution <= Caution::not_through};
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
    if (fights_for_the_place(game_.settings) && piece.order.verb != Verb::scout) {
        if (piece.order.verb == Verb::screen) {
            return Caution::not_beside;
        }
        return piece.order.verb == Verb::attack && accepts_battle(piece) ? Caution::none : Caution::not_through;
    }
    if (!offers_battle(piece)) {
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
