#pragma once

#include "pipeline/model/piece.hpp"
#include "pipeline/model/relations.hpp"
#include "pipeline/model/sighting.hpp"

namespace vedette {

enum class RulingKind {
    /// `pieces[0]` to `places[0]`, or off the map if there is none.
    place,
    /// `unit` of `pieces[0]` has `number`.
    casualties,
    /// `unit` of `pieces[0]`, or all of it, has `morale`.
    morale,
    /// `pieces[0]`, or the depot at `places[0]`, has `number` days.
    supplies,
    /// `unit` from `pieces[0]` to `pieces[1]`.
    transfer,
    disband,
    /// Between the two `places`.
    break_bridge,
    mend_bridge,
    /// `player` becomes the own player of `pieces`.
    give_command,
    /// `player` becomes the commander-in-chief of `pieces`.
    give_army,
    /// `pieces[0]` attacks `pieces[1]` on `places`, or on the usual table if there are none.
    fight,
    cancel_battle,
    /// `side` won `battle`; nobody is a draw.
    battle_winner,
    /// `side` holds `places[0]`.
    holder,
    /// `side` wins; nobody is a draw.
    end,
    reveal,
    /// Units of `pieces[0]` are left as `units` says.
    losses,
    /// The commander of `pieces` has that `fate`; unharmed brings him back.
    general,
    /// `detaching` leaves `pieces[0]`, and stands at `places[0]` if there is one.
    detach,
    /// `pieces[0]` becomes part of `pieces[1]`.
    rejoin,
    /// `pieces` cannot move until day `number` is over.
    hold_still,
    /// Two sides stand as `treaty` says.
    treaty,
    /// `side`, or only `pieces` of it if any, is told of `sighting`.
    tell,
    /// The umpire keeps `words` as a reminder, and ends that of `number`.
    remind,
    end_reminder,
    /// The number with the key `name`, of `side`, `pieces[0]`, `places[0]` or the campaign, is set to `number`; or has
    /// that added.
    set_number,
    add_number,
    /// The table called `name` is used for such a subject. With `is_thrown`, the umpire's own throw came to `number`.
    throw_on,
};
constexpr auto names_of(RulingKind /*value*/) {
    return std::array{"place",         "casualties",  "morale",       "supplies",  "transfer", "disband",
                      "break-bridge",  "mend-bridge", "give-command", "give-army", "fight",    "cancel-battle",
                      "battle-winner", "holder",      "end",          "reveal",    "losses",   "general",
                      "detach",        "rejoin",      "hold-still",   "treaty",    "tell",     "remind",
                      "end-reminder",  "set-number",  "add-number",   "throw-on"};
}

/// The umpire's ruling, as understood.
struct Ruling {
    RulingKind kind = RulingKind::place;
    /// As typed.
    std::string words;
    std::string reason;

    std::vector<PieceKey> pieces;
    std::vector<Place> places;
    std::optional<UnitKey> unit;
    int number = 0;
    Morale morale = Morale::formed;
    std::optional<SideKey> side;
    std::optional<BattleId> battle;
    std::optional<Player> player;
    std::vector<UnitResult> units;
    std::optional<HazardFate> fate;
    std::optional<Detaching> detaching;
    std::optional<Treaty> treaty;
    std::optional<Sighting> sighting;
    std::string name;
    bool is_thrown = false;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("words", self.words);
        field("reason", self.reason);
        field("places", self.places);
        field("unit", self.unit);
        field("number", self.number);
        field("morale", self.morale);
        field("side", self.side);
        field("battle", self.battle);
        field("piece", self.pieces);
        field("player", self.player);
        field("fate", self.fate);
        field("left", self.units);
        field("detaching", self.detaching);
        field("treaty", self.treaty);
        field("sighting", self.sighting);
        field("name", self.name);
        field("thrown", self.is_thrown);
    }
};

} // namespace vedette
