#pragma once

#include "pipeline/support/enums.hpp"

#include <string>
#include <vector>

namespace vedette {

enum class OfferKind {
    /// A formation's order for a day, which replaces its last.
    order,
    /// It goes with that order.
    addition,
    /// It leaves that order alone.
    standing,
    detachment,
    /// It is no formation's: a convoy, a letter, or one of the side's own orders.
    general,
};
constexpr auto names_of(OfferKind /*value*/) {
    return std::array{"order", "addition", "standing", "detachment", "general"};
}

/// An order that can be given without typing it.
struct Offer {
    OfferKind kind = OfferKind::order;
    std::string label;
    /// As the reader of orders takes them, with blanks to fill: {place}, {friend}, {enemy}, {formation}, {unit},
    /// {player}, {number}, {day}, {name} and {text}. A formation's go after its name and a colon.
    std::string words;

    bool operator==(const Offer&) const = default;
};

/// All that one sender can be offered.
struct OrderMenu {
    struct Command {
        std::string name;
        /// A reference; empty if it is off the map, or he has no news of it.
        std::string at;
        /// What it will do if he says nothing, as lines of an order form without its name.
        std::vector<std::string> standing;
        std::vector<std::string> units;
        std::string side;
        /// By their places in `offers`.
        std::vector<std::size_t> offers;
    };
    struct Force {
        std::string name;
        std::string side;
    };

    std::vector<Offer> offers;
    std::vector<Command> commands;
    /// Every formation that he could name.
    std::vector<Force> forces;
    /// Those to whom he can write.
    std::vector<std::string> players;
};

} // namespace vedette
