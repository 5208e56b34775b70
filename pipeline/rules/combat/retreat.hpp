#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// How far the places near a corps are from what it falls back on: its depot, else its side's entry.
class WayHome {
public:
    WayHome(const Game& game, const Piece& piece, const StepFilter& allowed);

    /// In steps, and then over the ground: lower is nearer. It is the same everywhere if there is no way home.
    std::pair<int, long> from(Place place) const;

private:
    const Geometry& geometry_;
    std::vector<Place> home_;
    std::map<Place, int> steps_;
};

/// The square of the distance over the ground to the nearest of the others.
long clearance(const Geometry& geometry, Place place, std::span<const Place> others);

/// The places that a beaten corps could reach, if no friend were standing on them.
std::vector<Place> places_to_retreat_to(const Position& position, const Settings& settings, const Network& network,
                                        const PieceKey& corps);

/// A corps falls back from an enemy, with its headquarters. Gives their marches, unrecorded; none if it has no way out.
std::vector<Marched> run_from(const Game& game, Piece& corps, Place enemy);

/// The same for up to so many steps, and seen only by those who can see it.
std::vector<Marched> retire(const Game& game, Piece& corps, int steps);

/// The losers of these battles fall back, and any that cannot surrender. So does any corps that a result moves.
void fall_back(const Game& game, std::span<const Battle* const> battles);

} // namespace vedette
