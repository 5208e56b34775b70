#include "pipeline/rules/combat/aftermath.hpp"

#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/combat/pool/settings.hpp"
#include "pipeline/rules/combat/retreat.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/rules/movement/company.hpp"
#include "pipeline/rules/movement/headquarters.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

using Party = std::vector<Piece*>;

struct WayBack {
    /// With the place where it starts.
    std::vector<Place> path;
    /// For each step.
    std::vector<bool> off_road;
    bool off_map = false;
    /// It went as far as the rules ask.
    bool whole = false;
};

bool has_room_for(const Game& game, const Party& party, Place place) {
    return std::ranges::all_of(party, [&](const Piece* piece) {
        const Piece* other = in_the_way(game, *piece, place);
        return other == nullptr || (other->is_headquarters() && party.size() > 1);
    });
}

/// Every way back, each as long as it can be.
std::vector<WayBack> ways_back(const Game& game, const Party& party, Place victor) {
    const Piece& first = *party.front();
    const int steps = game.settings.get(setting::retreat_steps, first.scope());
    std::vector<WayBack> found;
    for (std::vector<WayBack> open{{{first.at.value()}}}; !open.empty();) {
        WayBack way = std::move(open.back());
        open.pop_back();
        const Place at = way.path.back();
        const bool in_town =
            way.path.size() > 1 && game.settings.get(setting::retreat_to_town) && game.map().town_at(at) != nullptr;
        const bool has_stopped = in_town || std::ssize(way.off_road) == steps;
        way.off_map = !has_stopped && game.settings.get(setting::retreat_off_map) &&
                      contains(game.theatre.side(first.side).entry, at);
        way.whole = has_stopped || way.off_map;
        const std::size_t others = open.size();
        for (const Step& step : way.whole ? std::vector<Step>() : game.ways.steps_from(at)) {
            if (game.geometry().distance(step.to, victor) > game.geometry().distance(at, victor) &&
                has_room_for(game, party, step.to)) {
                WayBack& longer = open.emplace_back(way);
                longer.path.push_back(step.to);
                longer.off_road.push_back(!step.link.road);
            }
        }
        if (open.size() == others) {
            found.push_back(std::move(way));
        }
    }
    return found;
}

WayBack best_way_back(const Game& game, const Party& party, Place victor) {
    const WayHome home(game, *party.front(), {});
    const std::vector<WayBack> ways = ways_back(game, party, victor);
    return *std::ranges::min_element(ways, {}, [&](const WayBack& way) {
        const Place end = way.path.back();
        return std::tuple(!way.whole, way.off_road, home.from(end), -clearance(game.geometry(), end, {&victor, 1}),
                          way.path);
    });
}

std::optional<WayBack> chosen_way_back(const Game& game, const Party& party, const ChosenRetreat* chosen) {
    const Place from = party.front()->at.value();
    const auto clear = [&](const Step& step) { return defender_of(game, step.to, party.front()->side) == nullptr; };
    const auto route = chosen != nullptr ? game.ways.route(from, chosen->to, {}, clear) : std::nullopt;
    if (!route || (!route->empty() && !has_room_for(game, party, chosen->to))) {
        return std::nullopt;
    }
    WayBack way{{from}};
    std::ranges::transform(*route, std::back_inserter(way.path), &Step::to);
    return way;
}

void go_along(const Game& game, const Party& party, const std::vector<Place>& path, MarchKind kind) {
    for (Piece* piece : path.size() > 1 ? party : Party{}) {
        std::for_each(path.begin() + 1, path.end(), [&](Place place) { game.step(*piece, place); });
        game.record(Marched{piece->key, kind, path}, known_to_all());
        show_to_all(game.position, game.settings, *piece, path);
    }
}

/// Everyone of a combatant's side who is where it fought, troops first. Garrisons stay.
Party party_of(const Game& game, const Combatant& combatant) {
    Party party = pieces_on(game, combatant.at);
    std::erase_if(party, [&](const Piece* piece) {
        return piece->side != combatant.side || piece->engaged || piece->is_stationary() ||
               piece->kind == PieceKind::tail || game.settings.get(setting::garrison, piece->scope());
    });
    std::ranges::stable_partition(party, [](const Piece* piece) { return !piece->is_headquarters(); });
    return party;
}

void retreat(const Game& game, const Battle& battle, const Combatant& ours, const Combatant& theirs) {
    const Party party = party_of(game, ours);
    const ChosenRetreat* chosen = find_by(battle.result->retreats, &ChosenRetreat::piece, ours.key);
    if (party.empty() || (chosen == nullptr && battle.result->winner != theirs.side)) {
        return;
    }
    const auto given = chosen_way_back(game, party, chosen);
    const WayBack way = given ? *given : best_way_back(game, party, theirs.at);
    go_along(game, party, way.path, MarchKind::retreat);
    for (Piece* piece : party) {
        if (way.off_map || way.path.size() > 1) {
            close_up(game, *piece);
        }
        if (way.off_map) {
            game.remove(*piece, Presence::left, known_to_all());
        }
    }
}

void follow_up(const Game& game, const Combatant& ours, Place left) {
    Piece& winner = game.piece(ours.key);
    const auto link = game.ways.link(ours.at, left);
    if (winner.at != ours.at || !winner.order.follow_up || !link || !game.ways.is_legal({ours.at, left, *link}) ||
        in_the_way(game, winner, left) != nullptr || game.settings.get(setting::garrison, winner.scope())) {
        return;
    }
    Party party = riders_with(game, winner);
    party.insert(party.begin(), &winner);
    go_along(game, party, {ours.at, left}, MarchKind::march);
    if (Piece* tail = tail_of(game, winner)) {
        game.put(*tail, ours.at);
    }
}

/// A beaten side gives up its attack, and does not walk back to the ground that it was holding.
void think_again(const Game& game, const Battle& battle, const Combatant& combatant) {
    Piece& piece = game.piece(combatant.key);
    const bool beaten =
        game.at_war(battle.result->winner.value_or(piece.side), piece.side) && combatant.role != CombatRole::fires;
    const bool has_had_its_day =
        piece.key == battle.attacker && game.position.clock.turn >= game.settings.get(setting::turns);
    if (piece.order.verb == Verb::attack && (beaten || has_had_its_day)) {
        const auto recover = piece.order.recover;
        stand_down(piece, Verb::hold);
        piece.order.recover = recover;
    } else if (beaten && piece.order.goal == combatant.at) {
        piece.order.goal.reset();
    }
}

} // namespace

void lose_commanders(const Game& game, const SideThrow& thrown) {
    for (const HazardRoll& roll : thrown.hazards) {
        if (Piece& commander = game.piece(roll.commander); roll.lost && commander.in_play()) {
            game.remove(commander, roll.fate == HazardFate::taken ? Presence::surrendered : Presence::destroyed,
                        known_to_all());
        }
    }
}

void lose_commanders(const Game& game, const BattleResult& result) {
    for (const SideThrow& thrown : result.throws) {
        lose_commanders(game, thrown);
    }
    for (const FallenGeneral& general : result.generals) {
        if (Piece& piece = game.piece(general.piece); !general.subordinate && piece.in_play()) {
            strike_commander(game, piece, general.fate, StrengthCause::battle, known_to_all());
        }
    }
}

void strike_commander(const Game& game, Piece& piece, HazardFate fate, StrengthCause cause,
                      const Witnesses& witnesses) {
    if (!piece.is_headquarters() || game.settings.get(setting::combat) != CombatPart::dice_pool) {
        piece.lose_commander(fate);
        return;
    }
    for (Unit& command : piece.units) {
        const int lost = fate == HazardFate::wounded ? game.settings.get(setting::wound_points) : command.steps;
        game.set_casualties(piece, command, command.casualties + lost, cause, witnesses);
    }
    if (piece.strength() == 0) {
        game.remove(piece, fate == HazardFate::taken ? Presence::surrendered : Presence::destroyed, witnesses);
    }
}

void remove_if_wiped_out(const Game& game, Piece& piece) {
    if (const Piece* tail = piece.at && piece.strength() == 0 ? tail_of(game, piece) : nullptr) {
        const std::vector path{*piece.at, tail->at.value()};
        Party party = riders_with(game, piece);
        party.insert(party.begin(), &piece);
        close_up(game, piece);
        go_along(game, party, path, MarchKind::retreat);
    }
    game.remove_if_destroyed(piece, known_to_all());
}

void give_ground(const Game& game, const Battle& battle) {
    const Combatant& attacker = battle.combatant(battle.attacker);
    const Combatant& defender = battle.combatant(battle.defender);
    for (const Combatant& combatant : battle.combatants) {
        remove_if_wiped_out(game, game.piece(combatant.key));
    }
    retreat(game, battle, attacker, defender);
    retreat(game, battle, defender, attacker);
    if (const auto& winner = battle.result->winner) {
        follow_up(game, winner == attacker.side ? attacker : defender,
                  (winner == attacker.side ? defender : attacker).at);
    }
    for (const Combatant& combatant : battle.combatants) {
        think_again(game, battle, combatant);
    }
    scatter_headquarters(game);
}

} // namespace vedette
