#pragma once

#include "pipeline/model/secrecy.hpp"
#include "pipeline/model/task.hpp"

#include <vector>

namespace vedette {

// An event that both sides witness names places and sides, and no piece that one of them might not have seen.

enum class TaskResult {
    done,
    no_town,
    /// It has no infantry brigade to spare, or none at full strength for a depot.
    no_brigade,
    no_garrison,
    has_depot,
    too_many_depots,
    no_safe_road,
    no_bridge,
    /// The enemy is at the far end of the bridge.
    opposed,
    /// The corps was driven off first.
    abandoned,
};

constexpr auto names_of(TaskResult /*value*/) {
    return std::array{"done",         "no-town",   "no-brigade", "no-garrison", "has-depot", "too-many-depots",
                      "no-safe-road", "no-bridge", "opposed",    "abandoned"};
}

/// A task was done, or given up. A garrison reports the opening of its depot itself.
struct TaskEnded {
    static constexpr std::string_view tag = "task-ended";
    PieceKey piece;
    Task task;
    Place at;
    TaskResult result = TaskResult::done;

    /// Work that is done can be seen, and a failure cannot.
    Secrecy secrecy() const { return result == TaskResult::done ? Secrecy::overt : Secrecy::confidential; }
    TaskEnded as_told() const { return {.piece = piece, .task = task, .at = at, .result = result}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("task", self.task);
        field("at", self.at);
        field("result", self.result);
    }
};

/// A side has seen that a bridge is not as it believed.
struct BridgeSeen {
    static constexpr std::string_view tag = "bridge-seen";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    Border bridge;
    SideKey side;
    bool broken = false;

    BridgeSeen as_told() const { return {.bridge = bridge, .side = side, .broken = broken}; }
    static void fields(auto& self, auto&& field) {
        field("bridge", self.bridge);
        field("side", self.side);
        field("broken", self.broken);
    }
};

struct DepotTaken {
    static constexpr std::string_view tag = "depot-taken";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place at;
    SideKey loser;
    SideKey captor;
    int stock = 0;

    DepotTaken as_told() const { return {.at = at, .loser = loser, .captor = captor, .stock = stock}; }
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("loser", self.loser);
        field("captor", self.captor);
        field("stock", self.stock);
    }
};

enum class Dispatched { sent, no_depot, empty, no_way };

constexpr auto names_of(Dispatched /*value*/) {
    return std::array{"sent", "no-depot", "empty", "no-way"};
}

/// What came of a requisition: one for each convoy that set out, or one to say why none did.
struct ConvoySent {
    static constexpr std::string_view tag = "convoy-sent";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    Requisition requisition;
    Dispatched result = Dispatched::sent;
    std::optional<PieceKey> convoy;
    int days = 0;

    ConvoySent as_told() const {
        return {.requisition = requisition, .result = result, .convoy = convoy, .days = days};
    }
    static void fields(auto& self, auto&& field) {
        field("requisition", self.requisition);
        field("result", self.result);
        field("convoy", self.convoy);
        field("days", self.days);
    }
};

struct ConvoyUnloaded {
    static constexpr std::string_view tag = "convoy-unloaded";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey convoy;
    Place at;
    /// Nobody is the depot there.
    std::optional<PieceKey> receiver;
    int days = 0;

    ConvoyUnloaded as_told() const { return {.convoy = convoy, .at = at, .receiver = receiver, .days = days}; }
    static void fields(auto& self, auto&& field) {
        field("convoy", self.convoy);
        field("at", self.at);
        field("receiver", self.receiver);
        field("days", self.days);
    }
};

/// An enemy corps marched into it.
struct ConvoyTaken {
    static constexpr std::string_view tag = "convoy-taken";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place at;
    SideKey loser;
    int days = 0;

    ConvoyTaken as_told() const { return {.at = at, .loser = loser, .days = days}; }
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("loser", self.loser);
        field("days", self.days);
    }
};

/// A night under siege.
struct Besieged {
    static constexpr std::string_view tag = "besieged";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place at;
    /// The garrison's.
    SideKey side;
    /// From 1.
    int night = 0;

    Besieged as_told() const { return {.at = at, .side = side, .night = night}; }
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("side", self.side);
        field("night", self.night);
    }
};

enum class StormLoser { nobody, attacker, garrison };

constexpr auto names_of(StormLoser /*value*/) {
    return std::array{"nobody", "attacker", "garrison"};
}

/// A storm settled by two dice.
struct Stormed {
    static constexpr std::string_view tag = "stormed";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place at;
    /// The garrison's.
    SideKey side;
    int attacker_score = 0;
    int garrison_score = 0;
    std::vector<int> dice;
    /// Who took a casualty.
    StormLoser loser = StormLoser::nobody;

    Stormed as_told() const {
        return {.at = at,
                .side = side,
                .attacker_score = attacker_score,
                .garrison_score = garrison_score,
                .dice = dice,
                .loser = loser};
    }
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("side", self.side);
        field("attacker-score", self.attacker_score);
        field("garrison-score", self.garrison_score);
        field("dice", self.dice);
        field("loser", self.loser);
    }
};

struct GarrisonFell {
    static constexpr std::string_view tag = "garrison-fell";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place at;
    SideKey side;
    bool starved = false;

    GarrisonFell as_told() const { return {.at = at, .side = side, .starved = starved}; }
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("side", self.side);
        field("starved", self.starved);
    }
};

/// A town has fallen, and its militia is now a guerrilla band.
struct MilitiaRose {
    static constexpr std::string_view tag = "militia-rose";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    Place town;

    MilitiaRose as_told() const { return {.piece = piece, .town = town}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("town", self.town);
    }
};

enum class AmbushResult { routed, shaken, driven_off, plundered };

constexpr auto names_of(AmbushResult /*value*/) {
    return std::array{"routed", "shaken", "driven-off", "plundered"};
}

struct Ambushed {
    static constexpr std::string_view tag = "ambushed";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place at;
    /// The convoy's.
    SideKey side;
    int die = 0;
    int modifier = 0;
    AmbushResult result = AmbushResult::driven_off;

    Ambushed as_told() const { return {.at = at, .side = side, .die = die, .modifier = modifier, .result = result}; }
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("side", self.side);
        field("die", self.die);
        field("modifier", self.modifier);
        field("result", self.result);
    }
};

enum class Hazard { forced_march, attrition, forage };

constexpr auto names_of(Hazard /*value*/) {
    return std::array{"forced-march", "attrition", "forage"};
}

/// A die thrown for one corps. What it lost or found has an event of its own.
struct ChanceTaken {
    static constexpr std::string_view tag = "chance-taken";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    Hazard hazard = Hazard::attrition;
    int die = 0;
    bool befell = false;

    ChanceTaken as_told() const { return {.piece = piece, .hazard = hazard, .die = die, .befell = befell}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("hazard", self.hazard);
        field("die", self.die);
        field("befell", self.befell);
    }
};

struct WeatherThrown {
    static constexpr std::string_view tag = "weather";
    static constexpr Secrecy secrecy = Secrecy::overt;
    int die = 0;
    bool rain = false;

    WeatherThrown as_told() const { return {.die = die, .rain = rain}; }
    static void fields(auto& self, auto&& field) {
        field("die", self.die);
        field("rain", self.rain);
    }
};

} // namespace vedette
