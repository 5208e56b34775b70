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

/// The men that it can yet get back.
int recoverable(const Unit& unit, int lasting) {
    const int most = std::min(unit.strength_when_rested(), unit.full - unit.cost_of(lasting));
    return unit.destroyed() ? 0 : std::max(0, most - unit.strength());
}

/// Men go from the brigade that is already worst hit, or else of the lowest class, and never so as to destroy it.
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
        const int moved =
            std::min(recoverable(*unit, lasting), sink.strength() - sink.full + sink.cost_of(sink.steps - 1));
        if (unit != &sink && moved > 0) {
            game.set_strength(piece, *unit, unit->strength() + moved, StrengthCause::pooling, seen_by(piece));
            game.set_strength(piece, sink, sink.strength() - moved, StrengthCause::pooling, seen_by(piece));
        }
    }
}

/// A casualty at a time, or what there is of one, each to the unit that is worst hit.
void bring_back_stragglers(const Game& game, Piece& piece, int lasting) {
    const auto need = [&](const Unit& unit) { return recoverable(unit, lasting) > 0 ? unit.casualties : -1; };
    for (int left = game.settings.get(setting::regroup_returns, piece.scope()); left > 0; --left) {
        Unit& worst = *std::ranges::max_element(piece.units, {}, need);
        const int most = worst.strength() + recoverable(worst, lasting);
        if (worst.casualties > lasting && !worst.destroyed() && worst.strength_with(worst.casualties - 1) <= most) {
            game.set_casualties(piece, worst, worst.casualties - 1, StrengthCause::regrouping, seen_by(piece));
        } else {
            game.set_strength(piece, worst, most, StrengthCause::regrouping, seen_by(piece));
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
