#pragma once

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// In order of key.
std::vector<Piece*> on_the_map(const Game& game, PieceKind kind);

/// That side's piece of that kind at the place, or null.
Piece* friend_at(const Game& game, const Occupancy& occupancy, Place place, const SideKey& side, PieceKind kind);

/// Whether an enemy corps is at the place or next to it.
bool enemy_corps_near(const Occupancy& occupancy, Place place, const SideKey& side);

/// Stands a new piece on the map, with no men or supplies yet. It is called `stem` and the lowest number from `first`
/// that is free; 0 is no number. A name is free again once its piece is out of play and has no units on its books.
Piece& raise(const Game& game, Piece piece, Place place, const std::string& stem, int first);

/// As much as the receiver has room for. Gives the days that it took.
int hand_over(const Game& game, Piece& from, Piece& to, SupplyCause cause = SupplyCause::handed_over);

/// Takes a detachment out of play under the enemy's eyes. Only its own side is told what was lost with it.
void lose(const Game& game, Piece& piece, Presence how);

int casualties_of(const Piece& piece);

/// Whether it would have anyone left after one more.
bool can_bear_a_casualty(const Piece& piece);

/// One casualty, to its strongest infantry brigade if it has any.
void take_a_casualty(const Game& game, Piece& piece, StrengthCause cause);

/// Two sides, and of each whoever was there.
Witnesses seen_by_both(const Identity& one, const Identity& other);

} // namespace vedette
