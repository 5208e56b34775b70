#pragma once

#include "pipeline/model/throws.hpp"

#include <array>
#include <optional>
#include <vector>

namespace vedette {

enum class Stage { move, fight, night };
constexpr auto names_of(Stage /*value*/) {
    return std::array{"move", "fight", "night"};
}

/// Attacks wait their turn in the clock, so that each battle is settled before the next is joined.
enum class Duty { march, attack, dig };
constexpr auto names_of(Duty /*value*/) {
    return std::array{"march", "attack", "dig"};
}

/// Pieces that act together: everyone in 1813, one army by initiative, one division by its chit.
struct Activation {
    std::string name;
    std::vector<PieceKey> pieces;
    Duty duty = Duty::march;
    /// The place that is to be attacked.
    std::optional<Place> against;

    bool operator==(const Activation&) const = default;
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("piece", self.pieces);
        field("duty", self.duty);
        field("against", self.against);
    }
};

struct Clock {
    /// The day in progress, or else the last one closed; 0 at the start.
    int day = 0;
    /// Whether that day is still in progress.
    bool open = false;
    Stage next = Stage::move;
    /// From 1; 0 before the day's first.
    int turn = 0;
    /// Those who have yet to act in this turn, in order.
    std::vector<Activation> to_act;
    /// Those for whom the umpire must throw a die before the next turn can begin, with the dice that he has given.
    std::vector<TurnRoll> to_roll;
    /// While turns remain, a mark for each order and letter that has been read today, so that none is taken twice.
    std::vector<std::string> orders_taken;

    /// The day that `move` would play.
    int day_to_play() const { return open ? day : day + 1; }

    bool operator==(const Clock&) const = default;
    static void fields(auto& self, auto&& field) {
        field("day", self.day);
        field("open", self.open);
        field("next", self.next);
        field("turn", self.turn);
        field("to-act", self.to_act);
        field("to-roll", self.to_roll);
        field("heard", self.orders_taken);
    }
};

struct Verdict {
    /// Nobody is a draw.
    std::optional<SideKey> winner;
    int day = 0;
    /// A whole sentence.
    std::string reason;

    bool operator==(const Verdict&) const = default;
    static void fields(auto& self, auto&& field) {
        field("winner", self.winner);
        field("day", self.day);
        field("reason", self.reason);
    }
};

} // namespace vedette
