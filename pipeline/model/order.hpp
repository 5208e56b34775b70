#pragma once

#include "pipeline/model/house_order.hpp"
#include "pipeline/model/proviso.hpp"
#include "pipeline/model/task.hpp"
#include "pipeline/model/unit.hpp"
#include "pipeline/support/diagnostics.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace vedette {

enum class Verb { hold, halt, move, attack, follow, bombard, support, dig_in, leave, merge, besiege, scout, screen };
constexpr auto names_of(Verb /*value*/) {
    return std::array{"hold",   "halt",  "move",  "attack",  "follow", "bombard", "support",
                      "dig-in", "leave", "merge", "besiege", "scout",  "screen"};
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
    /// Where to go or scout, or what to attack or bombard. `hold` and `halt` without one mean "where it is".
    std::optional<Place> goal;
    /// Places still to pass through first.
    std::vector<Place> via;
    /// Where to come on to the map.
    std::optional<Place> enter;
    /// The friend to follow, support, screen or rejoin, or the enemy to attack or bombard wherever he is seen.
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
    /// With a place, the verb is `move` and that place its goal. Otherwise it goes with a hold, a halt or another goal.
    std::optional<HouseOrder> house;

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
        field("house", self.house);
    }
};

/// Units that are to leave their formation, and become one of their own.
struct Detaching {
    std::vector<UnitKey> units;
    /// With none, it is called after its first unit.
    std::string name;
    /// With none, it is commanded as the formation that it leaves is.
    std::optional<PlayerKey> player;

    bool operator==(const Detaching&) const = default;
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("player", self.player);
        field("unit", self.units);
    }
};

/// An order as somebody gave it. One with a `detaching` or a `proviso` leaves the piece's own order as it is.
struct Instruction {
    PieceKey piece;
    Order order;
    /// Nobody is the umpire.
    std::optional<PlayerKey> from;
    /// Of one sender's rival orders, the highest replaces the others.
    int sequence = 0;
    /// As typed.
    std::string words;
    Location where;
    /// A stand-in wrote it, with the authority of `from`.
    bool by_stand_in = false;
    /// The later day that it is to be kept for; 0 if it is for now.
    int for_day = 0;
    /// `order` is then the new formation's.
    std::optional<Detaching> detaching;
    /// `order` is then blank.
    std::optional<Proviso> proviso;
    /// It is not itself to be kept, but takes away all that its piece had been told before for `for_day`.
    bool cancels_day = false;

    /// Whether it is the piece's own order.
    bool is_plain() const { return !detaching && !proviso && !cancels_day; }
    /// Whether only one of the two can stand: they are for one piece and day, and about the same thing.
    bool is_rival_of(const Instruction& other) const;

    /// Without its source: a line number in the umpire's own file would tell how many orders the enemy had given.
    Instruction as_told() const {
        return {.piece = piece,
                .order = order,
                .from = from,
                .words = words,
                .by_stand_in = by_stand_in,
                .for_day = for_day,
                .detaching = detaching,
                .proviso = proviso,
                .cancels_day = cancels_day};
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
        field("for-day", self.for_day);
        field("detaching", self.detaching);
        field("proviso", self.proviso);
        field("cancels-day", self.cancels_day);
    }
};

/// From one player to another.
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
    std::vector<Reminder> reminders;
    std::vector<SideOrder> side_orders;

    static void fields(auto& self, auto&& field) {
        field("instruction", self.instructions);
        field("letter", self.letters);
        field("requisition", self.requisitions);
        field("reminder", self.reminders);
        field("side-order", self.side_orders);
    }
};

} // namespace vedette
