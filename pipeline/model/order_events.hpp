#pragma once

#include "pipeline/model/relations.hpp"
#include "pipeline/model/secrecy.hpp"
#include "pipeline/model/sighting.hpp"

#include <string_view>

namespace vedette {

enum class OrderFate {
    taken,
    /// Its sender gave a later one.
    replaced,
    /// The umpire, or the corps's own player, gave another.
    overruled,
    /// The corps is too far from headquarters.
    out_of_range,
    sent_by_courier,
    /// The corps is in a battle that was left open.
    engaged,
    /// The corps has been destroyed, has surrendered or has left the map.
    gone,
    /// It is for a later day.
    kept,
    /// The units that were to be detached are no longer there, or are all that the corps has.
    nobody_to_detach,
    /// Nor was there any place for them to stand.
    no_room,
};
constexpr auto names_of(OrderFate /*value*/) {
    return std::array{"taken",   "replaced", "overruled", "out-of-range",     "sent-by-courier",
                      "engaged", "gone",     "kept",      "nobody-to-detach", "no-room"};
}

/// Exactly one for each instruction.
struct OrderGiven {
    static constexpr std::string_view tag = "order-given";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    Instruction instruction;
    OrderFate fate = OrderFate::taken;
    /// From headquarters, for an order that was out of range.
    int distance = 0;

    OrderGiven as_told() const { return {.instruction = instruction.as_told(), .fate = fate, .distance = distance}; }
    static void fields(auto& self, auto&& field) {
        field("fate", self.fate);
        field("distance", self.distance);
        Instruction::fields(self.instruction, field);
    }
};

enum class Outcome {
    /// It stood where it was meant to.
    stood,
    arrived,
    /// The order stands, and it goes on tomorrow.
    under_way,
    /// It stopped beside its goal, which somebody else holds.
    goal_occupied,
    /// Friends were in the way.
    held_up,
    /// The enemy was in the way, or it would not go nearer to him.
    enemy_in_the_way,
    no_route,
    /// It gave ground to avoid battle.
    withdrew,
    fought,
    /// It has a player of its own, and nobody ordered it today.
    no_orders,
    /// It may not attack: it has no supplies, or its army is exhausted.
    may_not_attack,
    /// It is still off the map.
    not_entered,
    /// Its chit was not in the command cup.
    no_chit,
    /// It is too far from any leader to move.
    out_of_command,
    /// It met an enemy too strong to fight.
    brushed_aside,
    /// A standing instruction has it wait for a day or a friend.
    waiting,
    /// The umpire has ruled that it cannot move.
    held_by_ruling,
    /// A house rule has cost it its march.
    held_by_rule,
};
constexpr auto names_of(Outcome /*value*/) {
    return std::array{
        "stood",    "arrived",        "under-way",     "goal-occupied", "held-up",        "enemy-in-the-way",
        "no-route", "withdrew",       "fought",        "no-orders",     "may-not-attack", "not-entered",
        "no-chit",  "out-of-command", "brushed-aside", "waiting",       "held-by-ruling", "held-by-rule"};
}

/// What became of a piece's standing order: one for each piece in play, whenever it has had its chance to act.
struct OrderOutcome {
    static constexpr std::string_view tag = "order-outcome";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    PieceKey piece;
    Order order;
    Outcome outcome = Outcome::stood;
    /// Whoever was in the way.
    std::optional<PieceKey> other;

    OrderOutcome as_told() const { return {.piece = piece, .order = order, .outcome = outcome, .other = other}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("outcome", self.outcome);
        field("other", self.other);
        field("order", self.order);
    }
};

/// A standing instruction was carried out.
struct ProvisoUsed {
    static constexpr std::string_view tag = "proviso-used";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    PieceKey piece;
    Proviso proviso;
    /// The enemy or the friend who brought it on, by the key that its commander knows him by.
    std::optional<PieceKey> cause;

    ProvisoUsed as_told() const { return {.piece = piece, .proviso = proviso, .cause = cause}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("cause", self.cause);
        field("proviso", self.proviso);
    }
};

/// Two sides have become allies, made peace or gone to war.
struct TreatyMade {
    static constexpr std::string_view tag = "treaty-made";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Treaty treaty;

    TreatyMade as_told() const { return {.treaty = treaty}; }
    static void fields(auto& self, auto&& field) { Treaty::fields(self.treaty, field); }
};

/// A letter, or anything that came by courier, has reached its reader.
struct MessageDelivered {
    static constexpr std::string_view tag = "message-delivered";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    Message message;

    MessageDelivered as_told() const { return {.message = message.as_told()}; }
    static void fields(auto& self, auto&& field) { Message::fields(self.message, field); }
};

/// Known to the captors alone.
struct MessageCaptured {
    static constexpr std::string_view tag = "message-captured";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    Message message;
    PieceKey by;
    Place at;
    /// Everyone whom the message names, since the captors may not have met them.
    std::vector<Identity> named;

    MessageCaptured as_told() const { return {.message = message.as_told(), .by = by, .at = at, .named = named}; }
    static void fields(auto& self, auto&& field) {
        field("by", self.by);
        field("at", self.at);
        field("message", self.message);
        field("named", self.named);
    }
};

/// The umpire overruled something.
struct Ruled {
    static constexpr std::string_view tag = "ruled";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    /// What was done, as a sentence.
    std::string text;
    std::string reason;
    /// The player who took over a command, if that is what was done.
    std::optional<PlayerKey> handed_to;

    Ruled as_told() const { return {.text = text, .reason = reason, .handed_to = handed_to}; }
    static void fields(auto& self, auto&& field) {
        field("text", self.text);
        field("reason", self.reason);
        field("handed-to", self.handed_to);
    }
};

} // namespace vedette
