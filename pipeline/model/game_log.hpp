#pragma once

#include "pipeline/model/table.hpp"

#include <optional>

namespace vedette {

/// A brigade or a general, as the game began.
struct Stand {
    /// From 1, and its place in the log's list.
    int number = 0;
    PieceKey piece;
    /// Nothing for a general.
    std::optional<UnitKey> unit;
    /// The general whom a brigade obeys: its corps commander, or the commander-in-chief if it is in his reserve.
    int general = 0;
    /// The objective that a general makes for, from 1.
    int objective = 0;
    /// Off the table for those who have yet to march on.
    Spot at;

    bool operator==(const Stand&) const = default;
    static void fields(auto& self, auto&& field) {
        field("number", self.number);
        field("piece", self.piece);
        field("unit", self.unit);
        field("general", self.general);
        field("objective", self.objective);
        field("at", self.at);
    }
};

/// What `who` did, to `whom` if there is one.
enum class Deed {
    /// The die for how many brigades a general may move, and for how many chits his side puts in the cup.
    orders,
    chits,
    arrives,
    /// A corps is sent, or the reserve is committed, to the act's `objective`.
    turns_to,
    commits,
    takes_over,
    moves,
    falls_back,
    leaves_table,
    long_range,
    short_range,
    skirmishes,
    volleys,
    /// The further die that a hit needs when the fire has only part of its effect.
    confirms,
    charges,
    countercharges,
    forms_square,
    leaves_square,
    /// Gunners who leave their guns for a friend's protection.
    takes_shelter,
    /// The die for cavalry that were hit on their way to the guns.
    presses_on,
    overruns,
    /// `who` is the side that rolled.
    melee,
    /// `whom` inflicted it.
    casualty,
    morale,
    /// The test of brigades that are charged one behind another.
    stack_morale,
    /// A rout without a test.
    breaks,
    rallies,
    refills,
};
constexpr auto names_of(Deed /*value*/) {
    return std::array{"orders",        "chits",      "arrives",      "turns-to",       "commits",      "takes-over",
                      "moves",         "falls-back", "leaves-table", "long-range",     "short-range",  "skirmishes",
                      "volleys",       "confirms",   "charges",      "countercharges", "forms-square", "leaves-square",
                      "takes-shelter", "presses-on", "overruns",     "melee",          "casualty",     "morale",
                      "stack-morale",  "breaks",     "rallies",      "refills"};
}

enum class Upshot { none, succeeds, fails, level, disordered, retires, shaken, routs };
constexpr auto names_of(Upshot /*value*/) {
    return std::array{"none", "succeeds", "fails", "level", "disordered", "retires", "shaken", "routs"};
}

struct Act {
    Deed deed = Deed::moves;
    /// The numbers of stands.
    int who = 0;
    int whom = 0;
    /// 0 if none was thrown.
    int die = 0;
    int modifier = 0;
    /// The total that would succeed.
    int needs = 0;
    Upshot upshot = Upshot::none;
    int objective = 0;
    /// Where it left `who`, if he moved.
    std::optional<Spot> to;

    bool operator==(const Act&) const = default;
    static void fields(auto& self, auto&& field) {
        field("deed", self.deed);
        field("who", self.who);
        field("whom", self.whom);
        field("die", self.die);
        field("modifier", self.modifier);
        field("needs", self.needs);
        field("upshot", self.upshot);
        field("objective", self.objective);
        field("to", self.to);
    }
};

/// Whose an objective is. It is contested while both sides have men there, and neither far outnumbers the other.
enum class Tenure { nobody, attacker, defender, contested };
constexpr auto names_of(Tenure /*value*/) {
    return std::array{"nobody", "attacker", "defender", "contested"};
}

struct GameMove {
    /// From 1.
    int number = 0;
    std::vector<Act> acts;
    /// Each objective when the move was over.
    std::vector<Tenure> objectives;

    bool operator==(const GameMove&) const = default;
    static void fields(auto& self, auto&& field) {
        field("number", self.number);
        field("held", self.objectives);
        field("act", self.acts);
    }
};

/// What settled the game.
enum class Decider {
    objectives,
    routs,
    /// One army had nobody left standing.
    collapse,
    nothing,
    /// A far larger army won because the objectives were level, or drew where it would have lost.
    numbers,
    /// A draw: the side that would have lost still held walls or works.
    stronghold,
};
constexpr auto names_of(Decider /*value*/) {
    return std::array{"objectives", "routs", "collapse", "nothing", "numbers", "stronghold"};
}

/// Every move and die of a brigade game that the computer played.
struct GameLog {
    Table table;
    std::vector<Stand> stands;
    /// Each objective before the first move.
    std::vector<Tenure> objectives;
    std::vector<GameMove> moves;
    Decider decider = Decider::objectives;

    bool operator==(const GameLog&) const = default;
    static void fields(auto& self, auto&& field) {
        field("decided-by", self.decider);
        field("held", self.objectives);
        field("table", self.table);
        field("stand", self.stands);
        field("move", self.moves);
    }
};

} // namespace vedette
