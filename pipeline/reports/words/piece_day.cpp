#include "pipeline/reports/words/piece_day.hpp"

#include "pipeline/reports/words/field_news.hpp"
#include "pipeline/reports/words/supply_news.hpp"
#include "pipeline/reports/words/turn_words.hpp"
#include "pipeline/support/lists.hpp"

#include <cstring>
#include <unordered_set>

namespace vedette {
namespace {

void add_march(PieceDay& piece_day, const Marched& march) {
    std::vector<Marched>& marches = piece_day.marches;
    if (march.path.empty()) {
        return;
    }
    Marched* last = marches.empty() ? nullptr : &marches.back();
    const bool goes_on =
        last != nullptr && last->path.back() == march.path.front() &&
        (!piece_day.follows_battle(march) || piece_day.follows_battle(*last)) &&
        (last->kind == march.kind || (last->kind == MarchKind::entry && march.kind == MarchKind::march));
    if (goes_on) {
        last->path.insert(last->path.end(), march.path.begin() + 1, march.path.end());
    } else {
        marches.push_back(march);
    }
}

void add_supplies(PieceDay& piece_day, const SuppliesChanged& supplies) {
    piece_day.went_hungry = piece_day.went_hungry || (supplies.cause == SupplyCause::eaten && supplies.change == 0);
    if (supplies.cause == SupplyCause::drawn) {
        piece_day.drawn += supplies.change;
        piece_day.drawn_from = supplies.depot;
    }
}

/// Those that a PieceDay holds.
using Gathered =
    EventKinds<Marched, Delayed, OrderOutcome, StrengthChanged, SuppliesChanged, Rallied, Removed, PlaceTaken>;
/// A piece's line has its battles from the view, and nothing of the rest.
using NotInItsLine = EventKinds<Sighted, BattleJoined, BattleFought, DepotChanged, SupplyCut, CampaignEnded, OrderGiven,
                                MessageDelivered, MessageCaptured, Ruled, BridgeSeen, DepotTaken, ConvoySent,
                                ConvoyTaken, Stormed, GarrisonFell, MilitiaRose, Ambushed, WeatherThrown, TurnDealt,
                                ExhaustionChanged, BrushedAside, ProvisoUsed, TreatyMade>;

/// Whether it goes into that piece's day.
bool concerns(const Happening& what, const PieceKey& piece) {
    return std::visit(
        Overloaded{
            [&](const PlaceTaken& taken) { return taken.by == piece; },
            [&]<Among<Gathered, SupplyClauseEvents, TurnClauseEvents, FieldClauseEvents, NotInItsLine, HouseEvents>
                    Kind>([[maybe_unused]] const Kind& event) {
                if constexpr (Among<Kind, Gathered>) {
                    return event.piece == piece;
                } else {
                    return false;
                }
            }},
        what);
}

bool step_crosses(const Map& map, const River& river, Place from, Place to) {
    const auto over = [&](Place a, Place b) { return contains(river.borders, Border::between(a, b)); };
    if (const auto corners = map.geometry->corners(from, to)) {
        return std::ranges::all_of(*corners, [&](Place corner) { return over(from, corner) || over(corner, to); });
    }
    return over(from, to);
}

int natural_order(const std::string& a, const std::string& b) {
    return ::strverscmp(a.c_str(), b.c_str());
}

} // namespace

int PieceDay::change(StrengthCause cause) const {
    const int* found = find_in(strength, cause);
    return found != nullptr ? *found : 0;
}

bool PieceDay::follows_battle(const Marched& march) const {
    return std::ranges::any_of(battles, [&](const Battle* battle) { return is_retreat_from(*battle, march); });
}

bool is_retreat_from(const Battle& battle, const Marched& march) {
    const Combatant* fought = find_by(battle.combatants, &Combatant::key, march.piece);
    return march.kind == MarchKind::retreat && fought != nullptr && !march.path.empty() &&
           march.path.front() == fought->at;
}

PieceDay day_of_piece(const View& view, const PieceKey& piece) {
    PieceDay piece_day;
    for (const Battle& battle : view.battles) {
        if (find_by(battle.combatants, &Combatant::key, piece) != nullptr) {
            piece_day.battles.push_back(&battle);
        }
    }
    const Overloaded gather{
        [&](const Marched& march) { add_march(piece_day, march); },
        [&](const Delayed& delay) { piece_day.delays.push_back(&delay); },
        [&](const OrderOutcome& outcome) { piece_day.outcome = &outcome; },
        [&](const StrengthChanged& changed) { piece_day.strength[changed.cause] += changed.change; },
        [&](const SuppliesChanged& supplies) { add_supplies(piece_day, supplies); },
        [&](const Rallied& rallied) { piece_day.units_rallied += static_cast<int>(rallied.units.size()); },
        [&](const Removed& removed) { piece_day.removed = &removed; },
        [&](const PlaceTaken& taken) { piece_day.taken.push_back(taken.place); },

    };
    for (const Event& event : view.events) {
        if (concerns(event.what, piece)) {
            visit_among<Gathered>(gather, event.what);
        }
    }
    const Sighting* seen = view.piece(piece) == nullptr ? view.sighting(piece) : nullptr;
    if (piece_day.marches.empty() && seen != nullptr && seen->day == view.clock.day && seen->trail.size() > 1) {
        piece_day.marches.push_back({piece, MarchKind::march, seen->trail});
    }
    return piece_day;
}

bool is_listed_before(const Theatre& theatre, const Identity& a, const Identity& b) {
    if (a.side != b.side) {
        return &theatre.side(a.side) < &theatre.side(b.side);
    }
    const auto rank = [](const Identity& piece) { return piece.kind == PieceKind::headquarters ? 0 : 1; };
    return std::array{natural_order(a.army, b.army), natural_order(a.group, b.group), rank(a) - rank(b),
                      natural_order(a.name, b.name)} < std::array{0, 0, 0, 0};
}

std::vector<const Identity*> known_pieces(const View& view) {
    std::vector<const Identity*> known;
    std::unordered_set<std::string_view> keys;
    const auto add = [&](const auto& pieces) {
        for (const Identity& piece : pieces) {
            if (keys.insert(piece.key.text).second) {
                known.push_back(&piece);
            }
        }
    };
    add(view.pieces);
    add(view.sightings);
    for (const Battle& battle : view.battles) {
        add(battle.combatants);
    }
    std::ranges::stable_sort(
        known, [&](const Identity* a, const Identity* b) { return is_listed_before(*view.theatre, *a, *b); });
    return known;
}

std::vector<std::string> rivers_crossed(const Map& map, const std::vector<Place>& path) {
    std::vector<std::string> crossed;
    for (std::size_t step = 1; step < path.size(); ++step) {
        for (const River& river : map.rivers) {
            // A town may stand on the river, so only a march that passes through open water surely crosses it.
            const bool over_water = contains(river.through, path[step - 1]) && !contains(river.through, path[step]) &&
                                    map.town_at(path[step - 1]) == nullptr;
            if ((over_water || step_crosses(map, river, path[step - 1], path[step])) && !river.name.empty() &&
                !contains(crossed, river.name)) {
                crossed.push_back(river.name);
            }
        }
    }
    return crossed;
}

} // namespace vedette
