#pragma once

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
};
constexpr auto names_of(OrderFate /*value*/) {
    return std::array{"taken", "replaced", "overruled", "out-of-range", "sent-by-courier", "engaged", "gone"};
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
};
constexpr auto names_of(Outcome /*value*/) {
    return std::array{"stood",   "arrived",          "under-way",      "goal-occupied",
                      "held-up", "enemy-in-the-way", "no-route",       "withdrew",
                      "fought",  "no-orders",        "may-not-attack", "not-entered",
                      "no-chit", "out-of-command",   "brushed-aside"};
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
