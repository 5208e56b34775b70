#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>

// Whatever the journal stores has a `fields` function, which names each member once for both writing and reading.
// Those names are the journal's format: add to them, but never change one. A member that a journal lacks is read as
// zero or empty, so a new member's zero must mean "as before".

namespace vedette {

/// A thing's first name, which stands for it for good.
template <class Kind>
struct Key {
    std::string text;

    auto operator<=>(const Key&) const = default;
};

using SideKey = Key<struct SideKind>;
using PieceKey = Key<struct PieceKeyKind>;
using UnitKey = Key<struct UnitKind>;
using PlayerKey = Key<struct PlayerKind>;
/// "4-colbitz": the day and the place.
using BattleId = Key<struct BattleKind>;

/// A square, a hex, a town or a stage of a road, numbered from 0 by its Geometry. Grids count down each column in turn.
struct Place {
    std::int32_t number = 0;

    std::size_t index() const { return static_cast<std::size_t>(number); }
    auto operator<=>(const Place&) const = default;
};

/// The line between two neighbouring places, whichever way it is crossed.
struct Border {
    Place low;
    Place high;

    static Border between(Place a, Place b) { return a < b ? Border{a, b} : Border{b, a}; }
    auto operator<=>(const Border&) const = default;
    static void fields(auto& self, auto&& field) {
        field("between", self.low);
        field("and", self.high);
    }
};

} // namespace vedette
