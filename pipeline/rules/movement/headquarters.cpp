#include "pipeline/rules/movement/headquarters.hpp"

#include "pipeline/knowledge/occupancy.hpp"

namespace vedette {
namespace {

std::optional<Place> nearest_corps(const Game& game, const Piece& headquarters) {
    const Point from = game.geometry().centre(*headquarters.at);
    std::optional<std::tuple<int, long, Place>> best;
    for (const auto& [key, piece] : game.position.pieces) {
        if (piece.is_corps() && piece.at && piece.side == headquarters.side) {
            const std::tuple how_far(game.geometry().distance(*headquarters.at, *piece.at),
                                     distance_squared(from, game.geometry().centre(*piece.at)), *piece.at);
            best = std::min(best.value_or(how_far), how_far);
        }
    }
    return best ? std::optional(std::get<Place>(*best)) : std::nullopt;
}

} // namespace

std::vector<Marched> rout_headquarters(const Game& game) {
    const Occupancy occupancy(game.position, game.geometry());
    std::vector<Marched> flights;
    for (auto& [key, piece] : game.position.pieces) {
        if (!piece.is_headquarters() || !piece.at || occupancy.enemy_at(*piece.at, piece.side) == nullptr) {
            continue;
        }
        flights.push_back({key, MarchKind::flight, {*piece.at}});
        piece.order = {};
        if (const auto refuge = nearest_corps(game, piece)) {
            flights.back().path.push_back(*refuge);
            game.step(piece, *refuge);
        } else {
            piece.at.reset();
            piece.presence = Presence::waiting;
        }
    }
    return flights;
}

void scatter_headquarters(const Game& game) {
    for (const Marched& flight : rout_headquarters(game)) {
        game.record(flight, seen_by(game.piece(flight.piece)));
    }
}

} // namespace vedette
