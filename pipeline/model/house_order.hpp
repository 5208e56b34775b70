#pragma once

#include "pipeline/model/keys.hpp"

#include <optional>

namespace vedette {

/// One of the umpire's own orders, with what it was given. It is carried out once, at night.
struct HouseOrder {
    /// As its `<order>` has it.
    std::string name;
    std::optional<Place> place;
    /// By the key that the sender knows it by.
    std::optional<PieceKey> formation;
    int amount = 0;

    auto operator<=>(const HouseOrder&) const = default;
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("place", self.place);
        field("formation", self.formation);
        field("amount", self.amount);
    }
};

/// One that is the commander-in-chief's, and no formation's.
struct SideOrder {
    SideKey side;
    /// Nobody is the umpire.
    std::optional<PlayerKey> from;
    HouseOrder order;
    /// As written.
    std::string words;

    auto operator<=>(const SideOrder&) const = default;
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("from", self.from);
        field("words", self.words);
        field("order", self.order);
    }
};

} // namespace vedette
