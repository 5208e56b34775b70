#pragma once

#include "pipeline/model/piece.hpp"

#include <map>

namespace vedette {

/// A piece as it was last seen, or last heard of.
struct Sighting : Identity {
    Arm arm = Arm::infantry;
    Place at;
    int day = 0;
    /// Whether the observer can see it now.
    bool in_sight = false;
    /// Rounded for an enemy. A friend reports his own exactly, and his supplies too.
    int strength = 0;
    std::optional<int> supplies;
    /// The places that it was seen to pass through on that day, ending with `at`.
    std::vector<Place> trail;

    bool operator==(const Sighting&) const = default;
    static void fields(auto& self, auto&& field) {
        Identity::fields(self, field);
        field("arm", self.arm);
        field("at", self.at);
        field("day", self.day);
        field("in-sight", self.in_sight);
        field("strength", self.strength);
        field("supplies", self.supplies);
        field("trail", self.trail);
    }
};

/// What a side, one commander, or the public believes.
struct Knowledge {
    std::map<PieceKey, Sighting> sightings;
    /// Who held each of the places that the campaign is for, when it was last seen.
    std::map<Place, SideKey> holdings;
    /// Those that it believes whole and are broken, or believes broken and are whole; in order.
    std::vector<Border> mistaken_bridges;

    bool operator==(const Knowledge&) const = default;
    static void fields(auto& self, auto&& field) {
        field("sighting", self.sightings);
        field("holding", self.holdings);
        field("mistaken-bridge", self.mistaken_bridges);
    }
};

/// What a rider carries: an order, a letter, or a corps's report of itself and of the enemy.
struct Message {
    SideKey side;
    PieceKey from;
    PieceKey to;
    /// The day on which it set out.
    int sent = 0;
    std::optional<Instruction> order;
    std::optional<Letter> letter;
    std::vector<Sighting> report;

    Message as_told() const {
        return {.side = side,
                .from = from,
                .to = to,
                .sent = sent,
                .order = order ? std::optional(order->as_told()) : std::nullopt,
                .letter = letter,
                .report = report};
    }

    bool operator==(const Message&) const = default;
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("from", self.from);
        field("to", self.to);
        field("sent", self.sent);
        field("instruction", self.order);
        field("letter", self.letter);
        field("report", self.report);
    }
};

struct Courier {
    Place at;
    Message message;
    /// It has handed over an order, which takes effect at dawn.
    bool arrived = false;

    bool operator==(const Courier&) const = default;
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("arrived", self.arrived);
        field("message", self.message);
    }
};

} // namespace vedette
