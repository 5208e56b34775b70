#include "pipeline/rules/game.hpp"

#include "pipeline/knowledge/bridges.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/movement/digging.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/rules/visibility.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

void note_change(const Game& game, Piece& piece, const Unit& before, const Unit& unit, StrengthCause cause,
                 const Witnesses& witnesses) {
    if (cause == StrengthCause::battle && unit.casualties > before.casualties) {
        piece.today.lost[unit.key] += unit.casualties - before.casualties;
    }
    if (unit.strength() != before.strength()) {
        game.record(StrengthChanged{piece.key, unit.key, cause, unit.strength() - before.strength()}, witnesses);
    }
}

} // namespace

void Game::record(Happening what, Witnesses witnesses) const {
    events.push_back({std::move(what), std::move(witnesses), position.clock.turn});
}

void Game::look_round() const {
    observe(position, visibility_in(*this), events);
}

void Game::set_casualties(Piece& piece, Unit& unit, int casualties, StrengthCause cause,
                          const Witnesses& witnesses) const {
    const Unit before = unit;
    unit.set_casualties(casualties);
    note_change(*this, piece, before, unit, cause, witnesses);
}

void Game::set_strength(Piece& piece, Unit& unit, int strength, StrengthCause cause, const Witnesses& witnesses) const {
    const Unit before = unit;
    unit.set_strength(strength);
    note_change(*this, piece, before, unit, cause, witnesses);
}

void Game::take_losses(Piece& piece, Unit& unit, const Unit& before, const Unit& after, StrengthCause cause,
                       const Witnesses& witnesses) const {
    const UnitResult change = UnitResult::between(before, after);
    if (!change.strength && change.prisoners == 0) {
        set_casualties(piece, unit, unit.casualties + after.casualties - before.casualties, cause, witnesses);
    } else {
        const int left = std::max(0, unit.strength() + after.strength() - before.strength());
        const int prisoners = std::clamp(unit.strength() - left, 0, std::max(0, change.prisoners));
        unit.prisoners = std::max(0, unit.prisoners + std::min(0, change.prisoners));
        set_strength(piece, unit, left + prisoners, cause, witnesses);
        set_strength(piece, unit, left, StrengthCause::surrender, witnesses);
        unit.prisoners += prisoners;
    }
    unit.guns_lost += change.guns_lost;
    unit.captured = after.captured && unit.destroyed(); // Some may have been left out of the battle.
    unit.morale = after.morale;
}

void Game::take_in(Piece& piece, const Unit& unit, StrengthCause cause) const {
    const auto is_counted_singly = [](const Unit& each) { return each.steps == each.full; };
    // One that a formation in play still lists must keep its key, or dawn would muster it again.
    const bool is_on_loan = std::ranges::any_of(position.pieces, [&](const auto& entry) {
        const Piece& home = entry.second;
        return home.in_play() && !home.units.empty() && unit.key.text.starts_with(home.key.text + '/');
    });
    const auto like = std::ranges::find_if(piece.units, [&](const Unit& each) {
        return !is_on_loan && each.arm == unit.arm && is_counted_singly(each) && is_counted_singly(unit);
    });
    record(StrengthChanged{piece.key, like != piece.units.end() ? like->key : unit.key, cause, unit.strength()},
           seen_by(piece));
    if (like == piece.units.end()) {
        piece.units.push_back(unit);
        return;
    }
    like->full += unit.full;
    like->steps += unit.steps;
    like->casualties += unit.casualties;
    like->prisoners += unit.prisoners;
    like->captured = like->captured && like->destroyed();
    like->guns += unit.guns;
    like->guns_lost += unit.guns_lost;
}

void Game::add_supplies(Piece& piece, int days, SupplyCause cause, std::optional<Place> depot) const {
    piece.supplies += days;
    if (settings.house && cause == SupplyCause::eaten) {
        piece.today.hungry = days == 0;
    }
    if (days != 0 || cause == SupplyCause::eaten) {
        record(SuppliesChanged{piece.key, cause, days, depot}, seen_by(piece));
    }
}

void Game::add_stock(Depot& depot, int days, SupplyCause cause) const {
    depot.supplies += days;
    if (days != 0) {
        record(DepotChanged{depot.at, cause, days}, known_to(depot.side));
    }
}

void Game::transfer(Piece& from, Piece& to, const UnitKey& unit) const {
    const Unit moved = *find_by(from.units, &Unit::key, unit);
    std::erase(from.units, moved);
    std::erase(from.order.order_of_march, moved.key);
    to.units.push_back(moved);
    record(StrengthChanged{from.key, moved.key, StrengthCause::transfer, -moved.strength()}, seen_by(from));
    record(StrengthChanged{to.key, moved.key, StrengthCause::transfer, moved.strength()}, seen_by(to));
}

void Game::set_bridge(Border bridge, bool broken) const {
    if (contains(position.broken_bridges, bridge) != broken) {
        change_bridge_unseen(position, bridge);
    }
}

void Game::set_holder(Place place, const std::optional<SideKey>& side) const {
    if (const SideKey* holder = find_in(position.holdings, place);
        settings.house && (holder == nullptr || *holder != side)) {
        std::vector<LastReturn>& returns = position.house.last_returns;
        std::erase_if(returns, [&](const LastReturn& each) { return each.place == place && each.side == side; });
        if (const Numbers* numbers = find_in(position.house.numbers.places, place);
            holder != nullptr && numbers != nullptr) {
            returns.push_back({*holder, place, *numbers});
        }
    }
    if (side) {
        position.holdings[place] = *side;
    } else {
        position.holdings.erase(place);
    }
}

void Game::take(Place place, const SideKey& side, const PieceKey& by, Witnesses witnesses) const {
    const SideKey* holder = settings.house ? find_in(position.holdings, place) : nullptr;
    record(PlaceTaken{place, side, by, holder != nullptr ? std::optional(*holder) : std::nullopt},
           std::move(witnesses));
    set_holder(place, side);
}

void Game::put(Piece& piece, Place place) const {
    piece.at = place;
    piece.presence = Presence::on_map;
    piece.posture.entrenched = false;
    piece.saved_points.clear();
    const bool can_hold = piece.is_corps() || piece.kind == PieceKind::garrison;
    const SideKey* holder = find_in(position.holdings, place);
    if (can_hold && theatre.can_be_held(place) && (holder == nullptr || at_war(*holder, piece.side))) {
        take(place, piece.side, piece.key, seen_by(piece));
    }
}

void Game::step(Piece& piece, Place to) const {
    piece.today.came_from = piece.at;
    piece.today.moved = true;
    piece.today.busy_turn = position.clock.turn;
    if (settings.house) {
        ++piece.today.steps;
        piece.today.dark_steps += is_night_turn(*this) ? 1 : 0;
    }
    put(piece, to);
}

void Game::remove(Piece& piece, Presence how, const Witnesses& witnesses) const {
    if (how != Presence::left) {
        for (Unit& unit : piece.units) {
            set_casualties(piece, unit, unit.steps,
                           how == Presence::surrendered ? StrengthCause::surrender : StrengthCause::ruling, witnesses);
        }
    }
    add_supplies(piece, -piece.supplies, SupplyCause::lost);
    if (piece.at) {
        record(Removed{piece.key, how, *piece.at}, witnesses);
    }
    piece.presence = how;
    piece.departure.from = piece.at;
    piece.at.reset();
    piece.engaged.reset();
    piece.order = {};
    piece.odd_rations = 0;
    drop_pending(*this, piece);
    if (witnesses.everyone) {
        forget_everywhere(position, piece.key);
    }
}

void Game::remove_if_destroyed(Piece& piece, const Witnesses& witnesses) const {
    if (piece.in_play() && !piece.units.empty() && piece.strength() == 0) {
        remove(piece, std::ranges::all_of(piece.units, &Unit::captured) ? Presence::surrendered : Presence::destroyed,
               witnesses);
    }
}

} // namespace vedette
