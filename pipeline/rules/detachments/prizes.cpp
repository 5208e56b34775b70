#include "pipeline/rules/detachments/prizes.hpp"

#include "pipeline/rules/detachments/detachment.hpp"
#include "pipeline/rules/detachments/guerrillas.hpp"
#include "pipeline/rules/night/supply.hpp"
#include "pipeline/support/lists.hpp"

#include <algorithm>
#include <tuple>

namespace vedette {
namespace {

struct Visit {
    /// Whether it is still there, and then the steps that it took to get there.
    std::pair<bool, std::size_t> when;
    Place place;
    Piece* visitor;
};

std::vector<Visit> visits_in_order(const Game& game) {
    std::vector<Visit> visits;
    std::map<PieceKey, std::size_t> steps;
    for (const Marched* march : events_of<Marched>(game.events)) {
        Piece& piece = game.piece(march->piece);
        for (std::size_t index = 0; piece.is_corps() && piece.at && index < march->path.size(); ++index) {
            visits.push_back({{false, steps[piece.key]++}, march->path[index], &piece});
        }
    }
    for (auto& [key, piece] : game.position.pieces) {
        if (piece.at && !piece.is_headquarters() && (!piece.is_detachment() || piece.kind == PieceKind::garrison)) {
            visits.push_back({{true, 0}, *piece.at, &piece});
        }
    }
    std::ranges::stable_sort(visits, {}, &Visit::when);
    return visits;
}

/// The corps fills up, and the depot passes to its side with whatever is left.
void take_depot(const Game& game, Piece& captor, Depot& depot) {
    game.record(DepotTaken{depot.at, depot.side, captor.side, depot.supplies}, {.sides = {depot.side, captor.side}});
    const int stock = depot.supplies;
    const int carried = std::min(stock, room_for_supplies(game, captor));
    game.add_stock(depot, -stock, SupplyCause::captured);
    depot.side = captor.side;
    depot.main = false;
    game.add_stock(depot, stock - carried, SupplyCause::captured);
    game.add_supplies(captor, carried, SupplyCause::captured, depot.at);
}

/// What the corps cannot carry is burnt.
void take_convoy(const Game& game, Piece& captor, Piece& convoy) {
    game.record(ConvoyTaken{*convoy.at, convoy.side, convoy.supplies}, seen_by_both(captor, convoy));
    hand_over(game, convoy, captor, SupplyCause::captured);
    lose(game, convoy, Presence::surrendered);
}

} // namespace

void take_prizes(const Game& game) {
    const Occupancy occupancy(game.position, game.geometry());
    const std::size_t events_before = game.events.size();
    for (const auto& [when, place, visitor] : visits_in_order(game)) {
        if (Depot* depot = find_in(game.position.depots, place);
            depot != nullptr && game.at_war(depot->side, visitor->side)) {
            take_depot(game, *visitor, *depot);
        }
        for (const Piece* found : occupancy.detachments_at(place)) {
            Piece& piece = game.piece(found->key);
            if (!game.at_war(piece.side, visitor->side) || piece.at != place || piece.kind == PieceKind::garrison) {
                continue;
            }
            if (piece.kind == PieceKind::convoy) {
                take_convoy(game, *visitor, piece);
            } else {
                take_to_the_country(game, piece);
            }
        }
    }
    if (game.events.size() != events_before) {
        game.look_round();
    }
}

} // namespace vedette
