#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/model/event.hpp"
#include "pipeline/model/position.hpp"
#include "pipeline/model/theatre.hpp"
#include "pipeline/routes/ways.hpp"

#include <algorithm>

namespace vedette {

/// What every rule works on. Men, supplies and places change only through the functions here, which is how each change
/// comes to have its event.
struct Game {
    const Theatre& theatre;
    const Settings& settings;
    Ways ways;
    DiceBox dice;
    Position& position;
    Events& events;
    std::span<const GivenDice> given_dice;

    const Map& map() const { return *theatre.map; }
    const Geometry& geometry() const { return *theatre.map->geometry; }
    Piece& piece(const PieceKey& key) const { return position.pieces.at(key); }
    int today() const { return position.clock.day; }
    bool at_war(const SideKey& one, const SideKey& other) const { return position.at_war(one, other); }

    void record(Happening what, Witnesses witnesses) const;
    /// Everyone sees what is now in sight.
    void look_round() const;

    /// Gives a unit that total, as far as it can have it.
    void set_casualties(Piece& piece, Unit& unit, int casualties, StrengthCause cause,
                        const Witnesses& witnesses) const;
    /// The same for its exact strength.
    void set_strength(Piece& piece, Unit& unit, int strength, StrengthCause cause, const Witnesses& witnesses) const;
    /// Takes from a unit what lies between `before` and `after`, so whatever else it has lost since `before` stays
    /// lost. Its prisoners have an event of their own.
    void take_losses(Piece& piece, Unit& unit, const Unit& before, const Unit& after, StrengthCause cause,
                     const Witnesses& witnesses) const;
    /// Adds a unit to a piece. Figures join those of their own arm.
    void take_in(Piece& piece, const Unit& unit, StrengthCause cause) const;
    void add_supplies(Piece& piece, int days, SupplyCause cause, std::optional<Place> depot = {}) const;
    void add_stock(Depot& depot, int days, SupplyCause cause) const;

    /// Moves a unit, as it is, to another piece of its side.
    void transfer(Piece& from, Piece& to, const UnitKey& unit) const;

    /// Breaks a whole bridge or mends a broken one. Nobody knows until he sees it, or is told.
    void set_bridge(Border bridge, bool broken) const;

    /// Gives a place that can be held to a side, or to nobody.
    void set_holder(Place place, const std::optional<SideKey>& side) const;
    /// The same, with its event. `by` is empty if no formation took it.
    void take(Place place, const SideKey& side, const PieceKey& by, Witnesses witnesses) const;

    /// Stands a piece on a place, which it takes if it can be held.
    void put(Piece& piece, Place place) const;
    /// One step of a march or a retreat.
    void step(Piece& piece, Place to) const;
    /// Takes a piece out of play. Its men are lost too, unless it only left the map.
    void remove(Piece& piece, Presence how, const Witnesses& witnesses) const;
    /// Removes a piece that has nobody left.
    void remove_if_destroyed(Piece& piece, const Witnesses& witnesses) const;
};

} // namespace vedette
