#include "pipeline/rules/detachments/detachment.hpp"

#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/night/supply.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace vedette {

std::vector<Piece*> on_the_map(const Game& game, PieceKind kind) {
    std::vector<Piece*> pieces;
    for (auto& [key, piece] : game.position.pieces) {
        if (piece.kind == kind && piece.at) {
            pieces.push_back(&piece);
        }
    }
    return pieces;
}

Piece* friend_at(const Game& game, const Occupancy& occupancy, Place place, const SideKey& side, PieceKind kind) {
    for (const Piece* piece : occupancy.within(place, 0)) {
        if (piece->kind == kind && piece->side == side && piece->at == place) {
            return &game.piece(piece->key);
        }
    }
    return nullptr;
}

bool enemy_corps_near(const Occupancy& occupancy, Place place, const SideKey& side) {
    return std::ranges::any_of(occupancy.enemies_within(place, 1, side), &Piece::is_corps);
}

Piece& raise(const Game& game, Piece piece, Place place, const std::string& stem, int first) {
    for (int number = first;; number = number == 0 ? 2 : number + 1) {
        piece.name = number == 0 ? stem : fmt::format("{} {}", stem, number);
        piece.key = {piece.name};
        const Piece* earlier = find_in(game.position.pieces, piece.key);
        if (earlier == nullptr ||
            (!earlier->in_play() && earlier->units.empty() && earlier->kind == piece.kind &&
             earlier->side == piece.side && (earlier->parent || piece.kind == PieceKind::convoy))) {
            break;
        }
    }
    game.position.commander_knowledge.erase(piece.key);
    Piece& raised = game.position.pieces[piece.key] = piece;
    game.put(raised, place);
    return raised;
}

int hand_over(const Game& game, Piece& from, Piece& to, SupplyCause cause) {
    const int days = std::min(from.supplies, room_for_supplies(game, to));
    game.add_supplies(from, -days, cause);
    game.add_supplies(to, days, cause);
    return days;
}

void lose(const Game& game, Piece& piece, Presence how) {
    game.remove(piece, how, seen_by(piece));
    forget_everywhere(game.position, piece.key);
}

int casualties_of(const Piece& piece) {
    int total = 0;
    for (const Unit& unit : piece.units) {
        total += unit.casualties;
    }
    return total;
}

bool can_bear_a_casualty(const Piece& piece) {
    int steps = 0;
    for (const Unit& unit : piece.units) {
        steps += unit.steps;
    }
    return steps - casualties_of(piece) > 1;
}

void take_a_casualty(const Game& game, Piece& piece, StrengthCause cause) {
    Unit& strongest = *std::ranges::max_element(piece.units, {}, [](const Unit& unit) {
        return std::tuple(!unit.destroyed(), unit.arm == Arm::infantry, unit.strength());
    });
    game.set_casualties(piece, strongest, strongest.casualties + 1, cause, seen_by(piece));
}

Witnesses seen_by_both(const Identity& one, const Identity& other) {
    return {.sides = {one.side, other.side}, .pieces = {one.key, other.key}};
}

} // namespace vedette
