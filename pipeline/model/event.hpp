#pragma once

#include "pipeline/model/march_events.hpp"
#include "pipeline/model/night_events.hpp"
#include "pipeline/model/order_events.hpp"
#include "pipeline/model/supply_events.hpp"
#include "pipeline/model/turn_events.hpp"

#include <variant>

namespace vedette {

using Happening = std::variant<OrderGiven, OrderOutcome, MessageDelivered, MessageCaptured, Ruled,    //
                               Marched, Delayed, Sighted, BattleJoined, BattleFought, Removed,        //
                               StrengthChanged, Rallied, SuppliesChanged, DepotChanged, SupplyCut,    //
                               TaskEnded, BridgeSeen, DepotTaken, ConvoySent, ConvoyUnloaded,         //
                               ConvoyTaken, Besieged, Stormed, GarrisonFell, MilitiaRose,             //
                               Ambushed, ChanceTaken, WeatherThrown,                                  //
                               TurnDealt, ColumnChanged, Bombarded, DugIn, Merged, ExhaustionChanged, //
                               PlaceTaken, CampaignEnded>;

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

} // namespace vedette
