#pragma once

#include "pipeline/model/order.hpp"
#include "pipeline/model/throws.hpp"
#include "pipeline/model/unit.hpp"
#include "pipeline/settings/settings.hpp"

#include <algorithm>

namespace vedette {

enum class PieceKind { corps, headquarters, tail, garrison, convoy, militia, guerrillas };
constexpr auto names_of(PieceKind /*value*/) {
    return std::array{"corps", "headquarters", "tail", "garrison", "convoy", "militia", "guerrillas"};
}

enum class Presence { waiting, on_map, left, destroyed, surrendered, merged };
constexpr auto names_of(Presence /*value*/) {
    return std::array{"waiting", "on-map", "left", "destroyed", "surrendered", "merged"};
}

/// What anyone who has met a piece knows of it.
struct Identity {
    PieceKey key;
    /// A headquarters is named after its commander.
    std::string name;
    /// For its counter, where the umpire has chosen one: "Gd".
    std::string label;
    PieceKind kind = PieceKind::corps;
    SideKey side;
    std::string army;
    /// A division or wing within the army.
    std::string group;
    std::string commander;

    /// A garrison, a convoy or irregulars. These share a place with any friend, and have no turn to march in.
    bool is_detachment() const {
        return kind == PieceKind::garrison || kind == PieceKind::convoy || kind == PieceKind::militia ||
               kind == PieceKind::guerrillas;
    }
    /// It never leaves its town.
    bool is_stationary() const { return kind == PieceKind::garrison || kind == PieceKind::militia; }

    bool operator==(const Identity&) const = default;
    static void fields(auto& self, auto&& field) {
        field("key", self.key);
        field("name", self.name);
        field("label", self.label);
        field("kind", self.kind);
        field("side", self.side);
        field("army", self.army);
        field("group", self.group);
        field("commander", self.commander);
    }
};

/// Who may give a piece orders.
struct CommandedBy {
    /// Its own player, who always reaches it.
    std::optional<PlayerKey> player;
    /// Its commander-in-chief, whose orders come from his headquarters.
    std::optional<PlayerKey> chief;

    bool includes(const PlayerKey& someone) const { return player == someone || chief == someone; }
    bool operator==(const CommandedBy&) const = default;
    static void fields(auto& self, auto&& field) {
        field("player", self.player);
        field("chief", self.chief);
    }
};

/// The commander whom campaign.xml names, while he is wounded, dead or a prisoner.
struct LostCommander {
    std::string name;
    Grade grade = Grade::average;
    HazardFate fate = HazardFate::wounded;

    bool operator==(const LostCommander&) const = default;
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("grade", self.grade);
        field("fate", self.fate);
    }
};

/// Movement points that an arm has put by for a step that costs more than a whole turn's.
struct SavedPoints {
    Arm arm = Arm::infantry;
    int halves = 0;

    bool operator==(const SavedPoints&) const = default;
    static void fields(auto& self, auto&& field) {
        field("arm", self.arm);
        field("halves", self.halves);
    }
};

/// Whatever stands on a place: a set of units, or a headquarters. A "corps" is any formation that marches and fights.
/// What every rule set uses comes first, and the rest is grouped by the part of the rules that writes it.
struct Piece : Identity {
    /// What campaign.xml last said of it.
    struct Muster {
        /// Where it was raised, and the tray or box that its figures are kept in.
        std::string home;
        std::string tray;
        /// The first day on which it may come on, and where, if not by its side's entry.
        int from_day = 0;
        std::vector<Place> entry;
        /// Kept so that a ruling holds until that file says something new.
        CommandedBy command;

        bool operator==(const Muster&) const = default;
    };

    /// What it has done today. Dawn clears it.
    struct Today {
        bool ordered = false;
        /// Where it was before its last step.
        std::optional<Place> came_from;
        bool moved = false;
        bool fought = false;
        /// The last turn in which it moved or fought, and the last in which its guns fired.
        int busy_turn = 0;
        int fired_turn = 0;
        /// The casualties that each unit has taken in battle.
        std::map<UnitKey, int> lost;
        /// The rest is kept only under house rules: its steps, and those of them in the dark.
        int steps = 0;
        int dark_steps = 0;
        bool forced = false;
        bool hungry = false;
        /// The name of the umpire's own order that it has, or else the word for its verb.
        std::string order;

        bool operator==(const Today&) const = default;
    };

    /// How it stands to fight.
    struct Posture {
        bool entrenched = false;
        /// The turns for which it has been digging in.
        int digging = 0;
        bool dismounted = false;

        bool operator==(const Posture&) const = default;
    };

    /// For garrisons and convoys.
    struct Detachment {
        /// The nights in a row that a garrison has been besieged.
        int besieged = 0;
        /// A convoy of barges.
        bool afloat = false;

        bool operator==(const Detachment&) const = default;
    };

    /// What it has been told that is not for now.
    struct Pending {
        /// In order of occasion.
        std::vector<Proviso> provisos;
        /// Orders for later days, in order of day.
        std::vector<Instruction> later;
        /// The last day on which the umpire has ruled that it cannot move.
        int held_until = 0;
        /// A house rule said so, and no ruling.
        bool held_by_rule = false;

        bool operator==(const Pending&) const = default;
    };

    /// How it went out of play.
    struct Departure {
        std::optional<Place> from;
        /// It marched off the map by order, with its army fit to fight.
        bool broke_through = false;

        bool operator==(const Departure&) const = default;
    };

    Grade grade = Grade::average;
    std::vector<Unit> units;
    Presence presence = Presence::waiting;
    /// Set just when it is on the map.
    std::optional<Place> at;
    /// Days' food.
    int supplies = 0;
    /// The corps that a tail, a garrison, a convoy or a detached formation came from.
    std::optional<PieceKey> parent;
    /// The unfinished battle that holds it.
    std::optional<BattleId> engaged;

    CommandedBy command;
    /// Its standing order.
    Order order;
    /// The last "accept battle" or "avoid battle", which outlasts the order that it came with.
    std::optional<bool> willing;

    Muster muster;
    Today today;
    Posture posture;
    Detachment detachment;
    Departure departure;
    std::optional<LostCommander> lost_commander;
    Pending pending;
    /// Lost when it leaves its place.
    std::vector<SavedPoints> saved_points;
    /// Rations, each a day's food for one of its strength, that were over its whole days' when others joined it.
    int odd_rations = 0;
    /// The `<pattern>` that a house rule raised it from.
    std::string pattern;

    /// It is poorly led from now on. One who is only wounded keeps his name on it, and the others have a successor.
    void lose_commander(HazardFate fate);
    /// As it was before it lost him, if it has.
    void restore_commander();

    int strength() const { return strength_of(units); }
    /// Whom its settings are looked up for.
    Whom scope() const { return {side.text, key.text, army}; }
    /// Null if it has no standing instruction for that.
    const Proviso* proviso_for(Occasion occasion) const;
    bool is_corps() const { return kind == PieceKind::corps; }
    bool is_headquarters() const { return kind == PieceKind::headquarters; }
    /// Guns, machine guns or transport on their own.
    bool is_support() const {
        return is_corps() && std::ranges::none_of(units, [](const Unit& unit) {
                   return unit.arm == Arm::infantry || unit.arm == Arm::cavalry;
               });
    }
    /// On the map, or yet to come on.
    bool in_play() const { return presence == Presence::waiting || presence == Presence::on_map; }

    bool operator==(const Piece&) const = default;
    static void fields(auto& self, auto&& field) {
        Identity::fields(self, field);
        field("grade", self.grade);
        field("home", self.muster.home);
        field("tray", self.muster.tray);
        field("presence", self.presence);
        field("at", self.at);
        field("supplies", self.supplies);
        field("entrenched", self.posture.entrenched);
        field("parent", self.parent);
        field("willing", self.willing);
        field("ordered", self.today.ordered);
        field("came-from", self.today.came_from);
        field("moved", self.today.moved);
        field("fought", self.today.fought);
        field("engaged", self.engaged);
        field("from-day", self.muster.from_day);
        field("entry", self.muster.entry);
        field("last-at", self.departure.from);
        field("broke-through", self.departure.broke_through);
        field("dismounted", self.posture.dismounted);
        field("digging", self.posture.digging);
        field("busy-turn", self.today.busy_turn);
        field("fired-turn", self.today.fired_turn);
        field("lost-today", self.today.lost);
        field("besieged", self.detachment.besieged);
        field("afloat", self.detachment.afloat);
        field("lost-commander", self.lost_commander);
        field("command", self.command);
        field("listed-command", self.muster.command);
        field("order", self.order);
        field("unit", self.units);
        field("proviso", self.pending.provisos);
        field("later", self.pending.later);
        field("held-until", self.pending.held_until);
        field("saved-points", self.saved_points);
        field("odd-rations", self.odd_rations);
        field("steps", self.today.steps);
        field("dark-steps", self.today.dark_steps);
        field("forced", self.today.forced);
        field("hungry", self.today.hungry);
        field("day-order", self.today.order);
        field("held-by-rule", self.pending.held_by_rule);
        field("pattern", self.pattern);
    }
};

struct Depot {
    Place at;
    SideKey side;
    /// Days' food for one corps.
    int supplies = 0;
    bool main = false;
    /// It came from campaign.xml, and goes if it is taken out of that file.
    bool listed = false;

    bool operator==(const Depot&) const = default;
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("side", self.side);
        field("supplies", self.supplies);
        field("main", self.main);
        field("listed", self.listed);
    }
};

struct Player {
    PlayerKey key;
    std::string name;
    SideKey side;
    /// His mail is sent to the first, and taken from any.
    std::vector<std::string> addresses;
    /// The last day for which he sent anything, or else the day before he joined.
    int last_heard = 0;

    bool operator==(const Player&) const = default;
    static void fields(auto& self, auto&& field) {
        field("key", self.key);
        field("name", self.name);
        field("side", self.side);
        field("last-heard", self.last_heard);
        field("address", self.addresses);
    }
};

} // namespace vedette
