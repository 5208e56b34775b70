#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/model/event.hpp"
#include "pipeline/model/house_state.hpp"
#include "pipeline/model/relations.hpp"
#include "pipeline/settings/settings.hpp"
#include "pipeline/view/audience.hpp"

namespace vedette {

/// A setting that is different from the day before.
struct RuleChange {
    std::string name;
    std::string meaning;
    std::string was;
    std::string now;
    /// The side, army or formation that it is for; empty for everyone.
    std::string whom;
    /// The view's own day, or the next.
    int from_day = 0;
};

/// A sighting that somebody believes on less than a clear sight of it. It keeps its `provenance`.
struct Hearsay {
    SideKey believer;
    Sighting sighting;
};

/// All that one audience knows at one moment of a day, and nothing else. Whatever is made from a View alone is safe to
/// show to that audience.
struct View {
    Audience audience;
    std::shared_ptr<const Theatre> theatre;
    /// Without the activations, and the values that are set for other sides.
    Clock clock;
    Settings settings;
    std::vector<RuleChange> rule_changes;
    /// Whether nothing is hidden: the umpire's view, and the public's once he has revealed all.
    bool whole = false;

    /// The pieces that it knows in full, in order of key, whether on the map or not. Where `knows_orders_of` is false,
    /// a piece's order, willingness and command are blank.
    std::vector<Piece> pieces;
    /// Other pieces, enemies or distant friends, as last seen or heard of; in order of key.
    std::vector<Sighting> sightings;
    std::vector<Depot> depots;
    std::map<Place, SideKey> holdings;
    std::vector<Border> broken_bridges;
    /// The day's battles and any still open. What happens on a battlefield is known to all.
    std::vector<Battle> battles;
    /// Those of its side; all of them for the umpire; none for the public.
    std::vector<Player> players;
    /// Riders still on the road, for a whole view only; and those who have brought an order to a piece of its own.
    std::vector<Courier> couriers;
    /// What it witnessed of the day so far.
    Events events;
    std::optional<Verdict> verdict;
    Relations relations;
    /// What happens on a battlefield is known to all, and so are these.
    std::map<SideKey, Laurels> laurels;
    /// All of them for the umpire, and for a player those that were kept from his own orders.
    std::vector<Reminder> reminders;
    /// For a whole view only.
    std::vector<Hearsay> hearsay;
    /// Every one of the umpire's own numbers that it may know, even at its start. One that is missing is not known.
    NumberBook numbers;
    /// The settings with an `if` that are among its `settings`: today's while the day is open, and then tomorrow's as
    /// far as it can foresee them. After nightfall it also has those of today's that cannot be foreseen, which are not.
    std::vector<HeldSetting> held_settings;
    /// Its side's, for tonight.
    std::vector<SideOrder> side_orders;
    /// The sides that house rules have put out of the campaign.
    std::vector<SideKey> defeated;

    const Map& map() const { return *theatre->map; }
    Date date() const { return theatre->date_of(clock.day); }
    bool at_war(const SideKey& one, const SideKey& other) const { return relations.at_war(one, other); }
    bool are_friends(const SideKey& one, const SideKey& other) const { return relations.are_friends(one, other); }

    /// Null unless it is known in full.
    const Piece* piece(const PieceKey& key) const;
    const Sighting* sighting(const PieceKey& key) const;
    /// Any piece that is known at all, or that one of the view's events names; else null.
    const Identity* identity(const PieceKey& key) const;
    /// "an enemy force" for one that is not known.
    std::string name_of(const PieceKey& key) const;
    /// Where it is, or was last known to be.
    std::optional<Place> place_of(const PieceKey& key) const;
    /// A unit of any piece that is known in full, or that is in a battle; else null.
    const Unit* unit(const UnitKey& key) const;
    const Battle* battle(const BattleId& id) const;
    const Player* player(const PlayerKey& key) const;

    bool knows_orders_of(const Identity& piece) const { return whole || audience.side == piece.side; }

    /// A player's own side, as far as he may give it orders or write to it: names, units and commands, but of those
    /// that are not in `pieces` no places, orders or losses. Empty for other audiences.
    std::vector<Piece> order_of_battle;
};

} // namespace vedette
