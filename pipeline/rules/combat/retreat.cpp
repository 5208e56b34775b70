#include "pipeline/rules/combat/retreat.hpp"

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/movement/headquarters.hpp"
#include "pipeline/rules/movement/room.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/support/lists.hpp"

#include <limits>

namespace vedette {
namespace {

/// In order of preference.
std::vector<std::vector<Place>> homes_of(const Game& game, const Piece& piece) {
    std::vector<Place> depots;
    for (const auto& [place, depot] : game.position.depots) {
        if (depot.side == piece.side) {
            depots.push_back(place);
        }
    }
    std::vector<std::vector<Place>> homes{depots, game.theatre.side(piece.side).entry};
    if (piece.order.depot && contains(depots, *piece.order.depot)) {
        homes.insert(homes.begin(), {*piece.order.depot});
    }
    for (std::vector<Place>& home : homes) { // It cannot fall back on the place that it is being driven from.
        std::erase(home, piece.at);
    }
    return homes;
}

struct Retreat {
    Piece* piece;
    /// Where those who beat it stand.
    std::vector<Place> victors;
    std::optional<Place> chosen;
    /// The place that the winner is to have.
    std::optional<Place> lost;
    /// In place of the setting.
    std::optional<int> steps;
};

/// The settings for a retreat are those of formations that move in turn, whether or not they fight on a table.
bool heeds(const Settings& settings, const FlagSetting& rule_of_retreat) {
    return !moves_at_once(settings) && fights_on_a_table(settings) && settings.get(rule_of_retreat);
}

/// Each place that it could pass into, with the way there from where it stands. Ground that takes it more than a turn
/// to enter can only be its first step and its last.
std::map<Place, std::vector<Place>> lines_of_retreat(const Ways& any, const Settings& settings,
                                                     const Occupancy& occupancy, const Piece& piece,
                                                     std::optional<int> most = {}) {
    const Pace pace = pace_of(piece, settings);
    const Ways ways = any.going_at(pace);
    const auto is_open = [&](const Step& step) { return occupancy.stranger_at(step.to, piece.side) == nullptr; };
    const Place from = piece.at.value();
    const bool stops_at_town = heeds(settings, setting::retreat_to_town);
    const StepFilter clear = [&](const Step& step) {
        const bool has_stopped = stops_at_town && step.from != from && ways.map().town_at(step.from) != nullptr;
        return !has_stopped && is_open(step) && !is_toilsome(pace, step.link);
    };
    std::map<Place, std::vector<Place>> lines;
    for (const auto& [end, steps] :
         ways.reach({&from, 1}, most.value_or(settings.get(setting::retreat_steps, piece.scope())), clear)) {
        if (steps > 0) {
            const std::vector<Step> way = ways.route(from, end, {}, clear).value();
            std::vector<Place>& path = lines[end] = {from};
            std::ranges::transform(way, std::back_inserter(path), &Step::to);
        }
    }
    for (const Step& step : ways.steps_from(from)) {
        if (is_open(step)) {
            lines.try_emplace(step.to, std::vector{from, step.to});
        }
    }
    return lines;
}

bool crosses_another_battle(const Game& game, const std::vector<Place>& path) {
    return std::ranges::any_of(game.position.battles, [&](const Battle& battle) {
        return !battle.result &&
               std::any_of(path.begin() + 1, path.end(), [&](Place place) { return contains(battle.table, place); });
    });
}

std::optional<std::vector<Place>> best_line(const Game& game, const Retreat& retreat) {
    const Piece& piece = *retreat.piece;
    const Occupancy occupancy(game.position, game.geometry());
    auto lines = lines_of_retreat(game.ways, game.settings, occupancy, piece, retreat.steps);
    std::erase_if(lines, [&](const auto& line) {
        return kept_out_by(game, occupancy, piece, line.first) != nullptr ||
               (line.first == retreat.lost && line.first != retreat.chosen);
    });
    if (lines.empty()) {
        return std::nullopt;
    }
    if (retreat.chosen && lines.contains(*retreat.chosen)) {
        return lines.at(*retreat.chosen);
    }
    const WayHome home(game, piece,
                       [&](const Step& step) { return occupancy.enemy_at(step.to, piece.side) == nullptr; });
    const Pace pace = pace_of(piece, game.settings);
    return std::ranges::min_element(lines, {},
                                    [&](const auto& line) {
                                        const auto& [end, path] = line;
                                        return std::tuple(crosses_another_battle(game, path),
                                                          is_toilsome(pace, game.ways.link(path[0], path[1]).value()),
                                                          home.from(end),
                                                          -clearance(game.geometry(), end, retreat.victors));
                                    })
        ->second;
}

/// Its headquarters goes with it.
std::vector<Marched> slip_along(const Game& game, Piece& corps, const std::vector<Place>& path) {
    std::vector<Marched> marches;
    for (auto& [key, piece] : game.position.pieces) {
        if (&piece == &corps ||
            (piece.is_headquarters() && piece.side == corps.side && piece.at == path.front() && !piece.engaged)) {
            std::for_each(path.begin() + 1, path.end(),
                          [&, moving = &piece](Place place) { game.step(*moving, place); });
            marches.push_back({key, MarchKind::retreat, path});
        }
    }
    return marches;
}

std::vector<Marched> run_along(const Game& game, Piece& corps, const std::vector<Place>& path) {
    std::vector<Marched> marches = slip_along(game, corps, path);
    for (const Marched& march : marches) {
        show_to_all(game.position, game.settings, game.piece(march.piece), path);
    }
    return marches;
}

/// Takes it off the map if its line of retreat touches its side's entry, and says whether it did.
bool is_driven_off_the_map(const Game& game, Piece& corps, std::vector<Place> path) {
    const auto exit = std::ranges::find_first_of(path, game.theatre.side(corps.side).entry);
    if (exit == path.end() || !heeds(game.settings, setting::retreat_off_map)) {
        return false;
    }
    path.erase(exit + 1, path.end());
    for (const Marched& march : run_along(game, corps, path)) {
        if (path.size() > 1) {
            game.record(march, known_to_all());
        }
        game.remove(game.piece(march.piece), Presence::left, known_to_all());
    }
    return true;
}

std::vector<Retreat> retreats_from(const Game& game, const Battle& battle) {
    std::vector<Retreat> retreats;
    for (const Combatant& combatant : battle.combatants) {
        Piece& piece = game.piece(combatant.key);
        const ChosenRetreat* chosen = find_by(battle.result->retreats, &ChosenRetreat::piece, piece.key);
        const bool beaten = battle.result->winner && !is_victor(battle, piece.side);
        if (!piece.is_corps() || !piece.at || (chosen != nullptr ? chosen->to == piece.at : !beaten)) {
            continue;
        }
        Retreat& retreat = retreats.emplace_back(Retreat{.piece = &piece});
        retreat.chosen = chosen != nullptr ? std::optional(chosen->to) : std::nullopt;
        if (fights_for_the_place(game.settings) && beaten) {
            retreat.lost = battle.combatant(battle.defender).at;
        }
        for (const Combatant& other : battle.combatants) {
            if (other.camp() != combatant.camp() && other.kind != PieceKind::headquarters) {
                retreat.victors.push_back(other.at);
            }
        }
    }
    return retreats;
}

} // namespace

WayHome::WayHome(const Game& game, const Piece& piece, const StepFilter& allowed) : geometry_(game.geometry()) {
    const Ways ways = ways_of(game, piece);
    for (const std::vector<Place>& home : homes_of(game, piece)) {
        if (const auto way = ways.nearest(piece.at.value(), home, allowed)) {
            home_ = home;
            steps_ = ways.reach(
                home, static_cast<int>(way->size()) + game.settings.get(setting::retreat_steps, piece.scope()),
                allowed);
            return;
        }
    }
}

std::pair<int, long> WayHome::from(Place place) const {
    const int* steps = find_in(steps_, place);
    return {steps != nullptr ? *steps : std::numeric_limits<int>::max(), clearance(geometry_, place, home_)};
}

long clearance(const Geometry& geometry, Place place, std::span<const Place> others) {
    long least = std::numeric_limits<long>::max();
    for (const Place other : others) {
        least = std::min(least, distance_squared(geometry.centre(place), geometry.centre(other)));
    }
    return least;
}

std::vector<Place> places_to_retreat_to(const Position& position, const Settings& settings, const Network& network,
                                        const PieceKey& corps) {
    const Ways ways(network, settings, position.broken_bridges);
    std::vector<Place> places;
    for (const auto& [end, path] :
         lines_of_retreat(ways, settings, Occupancy(position, *ways.map().geometry), position.pieces.at(corps))) {
        places.push_back(end);
    }
    return places;
}

std::vector<Marched> run_from(const Game& game, Piece& corps, Place enemy) {
    const auto path = best_line(game, {.piece = &corps, .victors = {enemy}});
    return path ? run_along(game, corps, *path) : std::vector<Marched>();
}

std::vector<Marched> retire(const Game& game, Piece& corps, int steps) {
    Retreat retreat{.piece = &corps, .steps = steps};
    for (const auto& [key, other] : game.position.pieces) {
        if (other.at && game.at_war(other.side, corps.side) &&
            game.geometry().distance(*other.at, corps.at.value()) <= 1) {
            retreat.victors.push_back(*other.at);
        }
    }
    if (retreat.victors.empty()) { // With no way home either, it goes as far as it can.
        retreat.victors.push_back(corps.at.value());
    }
    const auto path = best_line(game, retreat);
    return path ? slip_along(game, corps, *path) : std::vector<Marched>();
}

void fall_back(const Game& game, std::span<const Battle* const> battles) {
    std::vector<Retreat> pending;
    for (const Battle* battle : battles) {
        std::ranges::move(retreats_from(game, *battle), std::back_inserter(pending));
    }
    // The umpire's choices first, and then the rearmost, who make room for the rest.
    std::ranges::sort(pending, {}, [&](const Retreat& retreat) {
        return std::tuple(!retreat.chosen, -clearance(game.geometry(), *retreat.piece->at, retreat.victors),
                          *retreat.piece->at);
    });
    const auto gets_away = [&](const Retreat& retreat) {
        const auto path = best_line(game, retreat);
        if (!retreat.chosen &&
            is_driven_off_the_map(game, *retreat.piece, path.value_or(std::vector{retreat.piece->at.value()}))) {
            return true;
        }
        for (const Marched& march : path ? run_along(game, *retreat.piece, *path) : std::vector<Marched>()) {
            game.record(march, known_to_all());
        }
        return path.has_value();
    };
    for (std::size_t left = pending.size() + 1; pending.size() < left;) {
        left = pending.size();
        std::erase_if(pending, gets_away);
    }
    for (const Retreat& trapped : pending) {
        if (!trapped.chosen) {
            game.remove(*trapped.piece, Presence::surrendered, known_to_all());
        }
    }
    scatter_headquarters(game);
}

} // namespace vedette
