#pragma once

#include "pipeline/model/house_events.hpp"
#include "pipeline/model/march_events.hpp"
#include "pipeline/model/night_events.hpp"
#include "pipeline/model/order_events.hpp"
#include "pipeline/model/supply_events.hpp"
#include "pipeline/model/turn_events.hpp"

#include <concepts>
#include <variant>

namespace vedette {

using Happening = std::variant<OrderGiven, OrderOutcome, MessageDelivered, MessageCaptured, Ruled,         //
                               Marched, Delayed, Sighted, BattleJoined, BattleFought, Removed,             //
                               StrengthChanged, Rallied, SuppliesChanged, DepotChanged, SupplyCut,         //
                               TaskEnded, BridgeSeen, DepotTaken, ConvoySent, ConvoyUnloaded,              //
                               ConvoyTaken, Besieged, Stormed, GarrisonFell, MilitiaRose,                  //
                               Ambushed, ChanceTaken, WeatherThrown,                                       //
                               TurnDealt, ColumnChanged, Bombarded, DugIn, Merged, ExhaustionChanged,      //
                               PlaceTaken, CampaignEnded, BrushedAside, Detached, ProvisoUsed, TreatyMade, //
                               RuleWorked, NumberChanged, RuleFelt, NewsTold, HouseOrderEnded, SideDefeated>;

template <class Kind>
concept DeclaresSecrecy = requires(const Kind& event) { { event.as_told() } -> std::same_as<Kind>; } && (requires(const Kind& event) { { event.secrecy() } -> std::same_as<Secrecy>; } || requires { { Kind::secrecy } -> std::same_as<const Secrecy&>; });

template <class... Kinds>
constexpr bool each_declares_secrecy(const std::variant<Kinds...>* /*list*/) {
    static_assert((DeclaresSecrecy<Kinds> && ...), "an event lacks `secrecy` or `as_told`: see secrecy.hpp");
    return true;
}
static_assert(each_declares_secrecy(static_cast<const Happening*>(nullptr)));

/// Who knows of an event, besides the umpire.
struct Witnesses {
    /// It is news for all, the public too.
    bool everyone = false;
    std::vector<SideKey> sides;
    /// Those of the sides who were there. With none, all of their commanders know.
    std::vector<PieceKey> pieces;
    /// If any, no other player knows, as with a letter.
    std::vector<PlayerKey> players;

    bool operator==(const Witnesses&) const = default;
};

struct Event {
    Happening what;
    Witnesses witnesses;
    /// The turn of the day; 0 before the first.
    int turn = 0;
};

using Events = std::vector<Event>;

inline Witnesses seen_by(const Identity& piece) {
    return {.sides = {piece.side}, .pieces = {piece.key}};
}

inline Witnesses known_to(const SideKey& side) {
    return {.sides = {side}};
}

inline Witnesses known_to_all() {
    return {.everyone = true};
}

/// The events of one kind, in order.
template <class Kind>
std::vector<const Kind*> events_of(const Events& events) {
    std::vector<const Kind*> found;
    for (const Event& event : events) {
        if (const Kind* one = std::get_if<Kind>(&event.what)) {
            found.push_back(one);
        }
    }
    return found;
}

/// A list of kinds of event. A report has one visitor that takes every kind, by its words or by such a list, so that a
/// new event does not compile until each report has decided what to say of it.
template <class... Kinds>
struct EventKinds {
    template <class Kind>
    static constexpr bool has = (std::is_same_v<Kind, Kinds> || ...);
};

using HouseEvents = EventKinds<RuleWorked, NumberChanged, RuleFelt, NewsTold, HouseOrderEnded, SideDefeated>;

template <class Kind, class... Lists>
concept Among = (Lists::template has<Kind> || ...);

/// For a part of a report, whose visitor must take every kind on its list. Any other event gives an empty `Result`.
template <class List, class Result = void>
Result visit_among(const auto& visitor, const Happening& what) {
    return std::visit(
        [&]<class Kind>([[maybe_unused]] const Kind& event) -> Result {
            if constexpr (Among<Kind, List>) {
                return visitor(event);
            } else {
                return Result();
            }
        },
        what);
}

} // namespace vedette
