#pragma once

#include "pipeline/model/clock.hpp"
#include "pipeline/model/piece.hpp"
#include "pipeline/model/secrecy.hpp"

#include <string_view>

namespace vedette {

enum class StrengthCause {
    muster,
    battle,
    hunger,
    regrouping,
    pooling,
    surrender,
    ruling,
    transfer,
    returns,
    straggling,
    house_rule
};
constexpr auto names_of(StrengthCause /*value*/) {
    return std::array{"muster", "battle",   "hunger",  "regrouping", "pooling",   "surrender",
                      "ruling", "transfer", "returns", "straggling", "house-rule"};
}

/// No piece's strength changes without one.
struct StrengthChanged {
    static constexpr std::string_view tag = "strength-changed";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    UnitKey unit;
    StrengthCause cause = StrengthCause::battle;
    /// Below zero for a loss.
    int change = 0;

    StrengthChanged as_told() const { return {.piece = piece, .unit = unit, .cause = cause, .change = change}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("unit", self.unit);
        field("cause", self.cause);
        field("change", self.change);
    }
};

struct Rallied {
    static constexpr std::string_view tag = "rallied";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    std::vector<UnitKey> units;

    Rallied as_told() const { return {.piece = piece, .units = units}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("unit", self.units);
    }
};

enum class SupplyCause {
    muster,
    eaten,
    /// From a depot to a corps.
    drawn,
    /// By a depot, from the country round it.
    collected,
    /// To the main depot, by the main supply route.
    delivered,
    /// With the corps that carried it.
    lost,
    ruling,
    /// Into or out of a convoy, or from a garrison that is picked up.
    handed_over,
    captured,
    foraged,
    house_rule,
};
constexpr auto names_of(SupplyCause /*value*/) {
    return std::array{"muster", "eaten",       "drawn",    "collected", "delivered", "lost",
                      "ruling", "handed-over", "captured", "foraged",   "house-rule"};
}

/// No piece's supplies change without one. `eaten` with no change is a night without food.
struct SuppliesChanged {
    static constexpr std::string_view tag = "supplies-changed";
    static constexpr Secrecy secrecy = Secrecy::overt;
    PieceKey piece;
    SupplyCause cause = SupplyCause::eaten;
    int change = 0;
    /// The depot drawn from.
    std::optional<Place> depot;

    SuppliesChanged as_told() const { return {.piece = piece, .cause = cause, .change = change, .depot = depot}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("cause", self.cause);
        field("change", self.change);
        field("depot", self.depot);
    }
};

/// No depot's stock changes without one.
struct DepotChanged {
    static constexpr std::string_view tag = "depot-changed";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place at;
    SupplyCause cause = SupplyCause::collected;
    int change = 0;

    DepotChanged as_told() const { return {.at = at, .cause = cause, .change = change}; }
    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("cause", self.cause);
        field("change", self.change);
    }
};

/// A depot got nothing: an enemy is beside it, or on the main supply route. Its side is not told who or where.
struct SupplyCut {
    static constexpr std::string_view tag = "supply-cut";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place depot;
    bool main_route = false;

    SupplyCut as_told() const { return {.depot = depot, .main_route = main_route}; }
    static void fields(auto& self, auto&& field) {
        field("depot", self.depot);
        field("main-route", self.main_route);
    }
};

/// One of the places that can be held has changed hands.
struct PlaceTaken {
    static constexpr std::string_view tag = "place-taken";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Place place;
    SideKey side;
    /// Empty if a house rule gave it to the side.
    PieceKey by;
    /// Who had it. It is kept only under house rules.
    std::optional<SideKey> from;

    PlaceTaken as_told() const { return {.place = place, .side = side, .by = by}; }
    static void fields(auto& self, auto&& field) {
        field("place", self.place);
        field("side", self.side);
        field("by", self.by);
        field("from", self.from);
    }
};

struct CampaignEnded {
    static constexpr std::string_view tag = "campaign-ended";
    static constexpr Secrecy secrecy = Secrecy::overt;
    Verdict verdict;

    CampaignEnded as_told() const { return {.verdict = verdict}; }
    static void fields(auto& self, auto&& field) { Verdict::fields(self.verdict, field); }
};

} // namespace vedette
