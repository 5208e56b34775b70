#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// How far the places near a corps are from what it falls back on: its depot, else its side's entry.
class WayHome {
public:
    WayHome(const Game& game, const Piece& piece, const StepFilter& allowed);

    /// Lower is nearer. It is the same everywhere if there is no home, or no way there.
    int steps_from(Place place) const;

private:
    std::map<Place, int> steps_;
};

/// How well clear a place is of the nearest enemy: the square of the distance over the ground.
long clearance(const Geometry& geometry, Place place, std::span<const Place> enemies);

/// The places that a beaten corps could reach, if no friend were standing on them.
std::vector<Place> places_to_retreat_to(const Position& position, const Settings& settings, const Network& network,
                                        const PieceKey& corps);

/// The losers of these battles fall back, and any that cannot surrender. So does any corps that a result moves.
void fall_back(const Game& game, std::span<const Battle* const> battles);

} // namespace vedette
