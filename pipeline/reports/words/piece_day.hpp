#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// What one piece is known to have done in the day, gathered from the events. It points into the view.
struct PieceDay {
    /// Marches that follow on from one another are joined, unless a battle came between them.
    std::vector<Marched> marches;
    std::vector<const Delayed*> delays;
    /// The last of the day.
    const OrderOutcome* outcome = nullptr;
    std::map<StrengthCause, int> strength;
    int drawn = 0;
    std::optional<Place> drawn_from;
    bool went_hungry = false;
    int units_rallied = 0;
    const Removed* removed = nullptr;
    std::vector<Place> taken;
    std::vector<const Battle*> battles;

    int change(StrengthCause cause) const;
    /// Whether the march is its retreat from one of its battles. A picket may have fallen back before any of them.
    bool follows_battle(const Marched& march) const;
};

/// Whether the march is a retreat that starts from the piece's place in the battle.
bool is_retreat_from(const Battle& battle, const Marched& march);

PieceDay day_of_piece(const View& view, const PieceKey& piece);

/// By side, army and division, headquarters first, and then as a person would sort their names.
bool is_listed_before(const Theatre& theatre, const Identity& a, const Identity& b);

/// Every piece that the audience knows of, in full or by sight, in that order.
std::vector<const Identity*> known_pieces(const View& view);

/// The names of the rivers that a path crosses, in order.
std::vector<std::string> rivers_crossed(const Map& map, const std::vector<Place>& path);

} // namespace vedette
