#pragma once

#include "pipeline/model/piece.hpp"
#include "pipeline/model/secrecy.hpp"

#include <memory>
#include <string_view>

namespace vedette {

enum class MarchKind {
    march,
    /// The path starts where it came on to the map.
    entry,
    /// Away from an attacker, to avoid battle.
    withdrawal,
    /// After a lost battle.
    retreat,
    /// A headquarters that the enemy walked into. The path is its two ends alone.
    flight,
};
constexpr auto names_of(MarchKind /*value*/) {
    return std::array{"march", "entry", "withdrawal", "retreat", "flight"};
}

struct Marched {
    static constexpr std::string_view tag = "marched";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    MarchKind kind = MarchKind::march;
    /// With the place where it started.
    std::vector<Place> path;

    Marched as_told() const { return {.piece = piece, .kind = kind, .path = path}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("kind", self.kind);
        field("path", self.path);
    }
};

/// A period lost because somebody else had the place that it wanted. If he is a friend, this is a traffic jam.
struct Delayed {
    static constexpr std::string_view tag = "delayed";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    PieceKey by;
    Place wanted;
    /// From 1.
    int period = 0;
    /// Where dice settled it, this piece's last throw and the other's.
    std::vector<int> dice;

    Delayed as_told() const { return {.piece = piece, .by = by, .wanted = wanted, .period = period, .dice = dice}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("by", self.by);
        field("wanted", self.wanted);
        field("period", self.period);
        field("dice", self.dice);
    }
};

/// An enemy who was out of sight has come into it.
struct Sighted {
    static constexpr std::string_view tag = "sighted";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    PieceKey piece;
    PieceKey by;
    Place at;

    Sighted as_told() const { return {.piece = piece, .by = by, .at = at}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("by", self.by);
        field("at", self.at);
    }
};

struct BattleJoined {
    static constexpr std::string_view tag = "battle-joined";
    static constexpr Secrecy secrecy = Secrecy::overt;
    BattleId battle;

    BattleJoined as_told() const { return {.battle = battle}; }
    static void fields(auto& self, auto&& field) { field("battle", self.battle); }
};

struct GameLog;

/// The result itself is in the Battle.
struct BattleFought {
    static constexpr std::string_view tag = "battle-fought";
    static constexpr Secrecy secrecy = Secrecy::overt;
    BattleId battle;
    /// Every move and die, where the computer played the brigade game.
    std::shared_ptr<const GameLog> log;

    BattleFought as_told() const { return {.battle = battle, .log = log}; }
    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("log", self.log);
    }
};

/// A formation met an enemy so much the stronger that there was no battle. Its retreat or surrender follows.
struct BrushedAside {
    static constexpr std::string_view tag = "brushed-aside";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    PieceKey by;
    Place at;

    BrushedAside as_told() const { return {.piece = piece, .by = by, .at = at}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("by", self.by);
        field("at", self.at);
    }
};

/// A piece was destroyed, surrendered, or left the map.
struct Removed {
    static constexpr std::string_view tag = "removed";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    Presence how = Presence::destroyed;
    Place at;

    Removed as_told() const { return {.piece = piece, .how = how, .at = at}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("how", self.how);
        field("at", self.at);
    }
};

} // namespace vedette
