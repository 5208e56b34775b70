#pragma once

#include "pipeline/model/keys.hpp"

#include <array>
#include <map>
#include <optional>

namespace vedette {

/// What a number is kept for, or a house rule is judged for.
enum class Level { campaign, side, formation, place };
constexpr auto names_of(Level /*value*/) {
    return std::array{"campaign", "side", "formation", "place"};
}

/// One side, formation or place; with none, the campaign.
struct Owner {
    std::optional<SideKey> side;
    std::optional<PieceKey> piece;
    std::optional<Place> place;

    Level level() const;

    auto operator<=>(const Owner&) const = default;
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("piece", self.piece);
        field("place", self.place);
    }
};

/// The umpire's own numbers for one owner, each by its key. One that is missing is at its start.
struct Numbers {
    std::map<std::string, int> values;

    bool operator==(const Numbers&) const = default;
    static void fields(auto& self, auto&& field) { field("number", self.values); }
};

struct NumberBook {
    Numbers campaign;
    std::map<SideKey, Numbers> sides;
    std::map<PieceKey, Numbers> formations;
    std::map<Place, Numbers> places;

    /// Null if it has none.
    const Numbers* of(const Owner& owner) const;
    Numbers& open(const Owner& owner);

    bool operator==(const NumberBook&) const = default;
    static void fields(auto& self, auto&& field) {
        field("campaign-numbers", self.campaign);
        field("side-numbers", self.sides);
        field("formation-numbers", self.formations);
        field("place-numbers", self.places);
    }
};

} // namespace vedette
