#include "pipeline/reports/map/known_enemies.hpp"

namespace vedette {

std::set<Place> places_barred_to(const View& view, const SideKey& side) {
    const auto bars = [&](const Identity& piece) {
        return view.at_war(piece.side, side) && piece.kind != PieceKind::headquarters &&
               (!piece.is_detachment() || piece.kind == PieceKind::garrison);
    };
    std::set<Place> places;
    for (const Piece& piece : view.pieces) {
        if (piece.at && bars(piece)) {
            places.insert(*piece.at);
        }
    }
    for (const Sighting& seen : view.sightings) {
        if ((seen.in_sight || seen.kind == PieceKind::garrison) && bars(seen)) {
            places.insert(seen.at);
        }
    }
    return places;
}

} // namespace vedette
