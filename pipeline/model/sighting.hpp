#pragma once

#include "pipeline/model/piece.hpp"

#include <map>

namespace vedette {

/// How news came that may not be true.
enum class NewsSource { distant_sight, spy, umpire, house_rule };
constexpr auto names_of(NewsSource /*value*/) {
    return std::array{"distant-sight", "spy", "umpire", "house-rule"};
}

/// What lay behind such news when it was given.
struct Provenance {
    NewsSource source = NewsSource::distant_sight;
    /// Nobody, if it tells of a force that there never was.
    std::optional<PieceKey> piece;
    /// Where that really was, if on the map, and how strong.
    std::optional<Place> at;
    int strength = 0;

    bool operator==(const Provenance&) const = default;
    static void fields(auto& self, auto&& field) {
        field("source", self.source);
        field("piece", self.piece);
        field("at", self.at);
        field("strength", self.strength);
    }
};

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
    /// Nobody could make out who it was, so its key and name stand for it and tell nothing.
    bool nameless = false;
    /// The umpire's secret. Nothing for a clear sight.
    std::optional<Provenance> provenance;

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
        field("nameless", self.nameless);
        field("provenance", self.provenance);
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
