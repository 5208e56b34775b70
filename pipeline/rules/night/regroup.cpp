#include "pipeline/rules/night/regroup.hpp"

#include "pipeline/knowledge/settings.hpp"
#include "pipeline/rules/night/settings.hpp"
#include "pipeline/rules/night/supply.hpp"

namespace vedette {
namespace {

void rally_brigades(const Game& game, Piece& piece) {
    Rallied rallied{piece.key};
    for (Unit& unit : piece.units) {
        if (unit.morale != Morale::formed && !unit.destroyed()) {
            unit.morale = Morale::formed;
            rallied.units.push_back(unit.key);
        }
    }
    if (!rallied.units.empty()) {
        game.record(std::move(rallied), seen_by(piece));
    }
}

/// Into the brigade that is already worst hit, or else of the lowest class, and never so as to destroy it.
void pool_casualties(const Game& game, Piece& piece, int lasting) {
    std::vector<Unit*> infantry;
    for (Unit& unit : piece.units) {
        if (unit.arm == Arm::infantry && !unit.destroyed()) {
            infantry.push_back(&unit);
        }
    }
    if (infantry.empty()) {
        return;
    }
    Unit& sink =
        *std::ranges::max(infantry, {}, [](const Unit* unit) { return std::pair(unit->casualties, unit->quality); });
    for (Unit* unit : infantry) {
        const int moved = std::min(unit->casualties - lasting, sink.steps - 1 - sink.casualties);
        if (unit != &sink && moved > 0) {
            game.set_casualties(piece, *unit, unit->casualties - moved, StrengthCause::pooling, seen_by(piece));
            game.set_casualties(piece, sink, sink.casualties + moved, StrengthCause::pooling, seen_by(piece));
        }
    }
}

void bring_back_stragglers(const Game& game, Piece& piece, int lasting) {
    const auto recoverable = [](const Unit& unit) { return unit.destroyed() ? 0 : unit.casualties; };
    for (int left = game.settings.get(setting::regroup_returns, piece.scope()); left > 0; --left) {
        Unit& worst = *std::ranges::max_element(piece.units, {}, recoverable);
        if (recoverable(worst) > lasting) {
            game.set_casualties(piece, worst, worst.casualties - 1, StrengthCause::regrouping, seen_by(piece));
        }
    }
}

} // namespace

void regroup(const Game& game) {
    const Occupancy occupancy(game.position, game.geometry());
    const SupplyReach reach(game, occupancy);
    const int lasting = game.settings.get(setting::regroup_lasting);
    for (auto& [key, piece] : game.position.pieces) {
        if (!has_rested(piece) || reach.depots_for(piece).empty() ||
            std::ranges::any_of(
                occupancy.enemies_within(*piece.at, game.settings.get(setting::sight, piece.scope()), piece.side),
                &Piece::is_corps)) {
            continue;
        }
        rally_brigades(game, piece);
        if (piece.order.pool) {
            pool_casualties(game, piece, lasting);
        }
        bring_back_stragglers(game, piece, lasting);
    }
}

} // namespace vedette
