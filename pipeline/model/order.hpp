#pragma once

#include "pipeline/model/task.hpp"
#include "pipeline/model/unit.hpp"
#include "pipeline/support/diagnostics.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace vedette {

enum class Verb { hold, halt, move, attack, follow, bombard, support, dig_in, leave, merge, besiege };
constexpr auto names_of(Verb /*value*/) {
    return std::array{"hold",    "halt",   "move",  "attack", "follow", "bombard",
                      "support", "dig-in", "leave", "merge",  "besiege"};
}

/// When an order is carried out, where a day has a night turn.
enum class Hours { day, night, day_and_night };
constexpr auto names_of(Hours /*value*/) {
    return std::array{"day", "night", "day-and-night"};
}

/// Figures that are kept out of a fight.
struct LeftOut {
    Arm arm = Arm::infantry;
    /// Nothing is all of them.
    std::optional<int> figures;

    bool operator==(const LeftOut&) const = default;
    static void fields(auto& self, auto&& field) {
        field("arm", self.arm);
        field("figures", self.figures);
    }
};

struct Order {
    Verb verb = Verb::hold;
    /// Where to go, or what to attack or bombard. `hold` and `halt` without one mean "where it is".
    std::optional<Place> goal;
    /// Places still to pass through first.
    std::vector<Place> via;
    /// Where to come on to the map.
    std::optional<Place> enter;
    /// The friend to follow or support, or the enemy to attack or bombard wherever he is seen.
    std::optional<PieceKey> target;
    /// "Accept battle" or "avoid battle".
    std::optional<bool> willing;

    /// The depot to draw from.
    std::optional<Place> depot;
    bool resupply = false;
    /// Gather the infantry's casualties in one brigade.
    bool pool = false;

    /// For the table sheet, as written.
    std::string deployment;
    std::vector<UnitKey> order_of_march;

    /// If it wins, it enters the place that the loser left.
    bool follow_up = false;
    std::vector<LeftOut> left_out;
    /// The arm that its army would rather get back at night, where it has the choice.
    std::optional<Arm> recover;
    /// "Dismount" or "mount".
    std::optional<bool> dismount;
    std::optional<Hours> hours;
    /// For the command cup, where 1 is the first to be given a chit; 0 for none.
    int priority = 0;
    std::vector<Task> tasks;
    /// March on into the night, where the settings allow it.
    bool forced = false;

    bool operator==(const Order&) const = default;
    static void fields(auto& self, auto&& field) {
        field("verb", self.verb);
        field("goal", self.goal);
        field("via", self.via);
        field("enter", self.enter);
        field("target", self.target);
        field("willing", self.willing);
        field("depot", self.depot);
        field("resupply", self.resupply);
        field("pool", self.pool);
        field("deployment", self.deployment);
        field("forced", self.forced);

        field("order-of-march", self.order_of_march);
        field("follow-up", self.follow_up);
        field("left-out", self.left_out);
        field("recover", self.recover);
        field("dismount", self.dismount);
        field("hours", self.hours);
        field("priority", self.priority);
        field("task", self.tasks);
    }
};

/// An order as somebody gave it.
struct Instruction {
    PieceKey piece;
    Order order;
    /// Nobody is the umpire.
    std::optional<PlayerKey> from;
    /// Of one sender's orders for a piece, the highest replaces the others.
    int sequence = 0;
    /// As typed.
    std::string words;
    Location where;
    /// A stand-in wrote it, with the authority of `from`.
    bool by_stand_in = false;

    /// Without its source: a line number in the umpire's own file would tell how many orders the enemy had given.
    Instruction as_told() const {
        return {.piece = piece, .order = order, .from = from, .words = words, .by_stand_in = by_stand_in};
    }

    bool operator==(const Instruction&) const = default;
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("from", self.from);
        field("sequence", self.sequence);
        field("words", self.words);
        field("by-stand-in", self.by_stand_in);
        field("order", self.order);
        field("source", self.where);
    }
};

/// From one player to another of his side.
struct Letter {
    PlayerKey from;
    PlayerKey to;
    std::string text;

    auto operator<=>(const Letter&) const = default;
    static void fields(auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
        field("text", self.text);
    }
};

/// An evening's post, as understood.
struct DayOrders {
    std::vector<Instruction> instructions;
    std::vector<Letter> letters;
    std::vector<Requisition> requisitions;

    static void fields(auto& self, auto&& field) {
        field("instruction", self.instructions);
        field("letter", self.letters);
        field("requisition", self.requisitions);
    }
};

} // namespace vedette
