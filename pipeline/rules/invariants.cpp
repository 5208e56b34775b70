#include "pipeline/rules/invariants.hpp"

#include "pipeline/house/conditions.hpp"
#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

using Faults = std::vector<std::string>;

/// A formation that is detached where its parent stood has not come from anywhere.
bool has_just_come(const Position& before, const Piece& piece) {
    const Piece* was = find_in(before.pieces, piece.key);
    if ((was == nullptr || !was->at) && piece.is_corps() && piece.parent) {
        was = find_in(before.pieces, *piece.parent);
        return was != nullptr && was->at && was->at != piece.at;
    }
    return was == nullptr || was->at != piece.at;
}

/// Those on a place may outgrow it, as a head does that its tail joins. But the last to come must have had room, unless
/// the campaign begins with that stack.
bool is_crowded(const Position& before, std::span<const Piece* const> there, const Relations& relations,
                const Settings& settings) {
    const auto is_new = [&](const Piece* piece) { return has_just_come(before, *piece); };
    const auto came_last = [&](const Piece* piece) {
        return is_new(piece) && has_room(*piece, there, relations, settings);
    };
    const auto may_have_grown = [&](const Piece* piece) {
        return settings.get(setting::stack_most) != 0 &&
               (before.pieces.empty() || settings.get(setting::column_head, piece->scope()) != 0);
    };
    return there.size() > 1 && std::ranges::any_of(there, is_new) && std::ranges::none_of(there, came_last) &&
           std::ranges::none_of(there, may_have_grown);
}

void check_columns(const Position& position, const Map& map, Faults& faults) {
    for (const auto& [key, tail] : position.pieces) {
        const Piece* head = tail.parent ? find_in(position.pieces, *tail.parent) : nullptr;
        if (tail.kind == PieceKind::tail &&
            (head == nullptr || !head->at || !tail.at || map.geometry->distance(*head->at, *tail.at) != 1)) {
            faults.push_back(fmt::format("{} is not behind its head", key.text));
        }
    }
}

/// A tail's men are counted with its corps's.
const PieceKey& account_of(const Position& position, const PieceKey& key) {
    const Piece* piece = find_in(position.pieces, key);
    return piece != nullptr && piece->kind == PieceKind::tail && piece->parent ? *piece->parent : key;
}

void check_places(const Position& before, const Position& position, const Map& map, const Settings& settings,
                  Faults& faults) {
    const Occupancy occupancy(position, *map.geometry);
    for (const auto& [key, piece] : position.pieces) {
        if (piece.at.has_value() != (piece.presence == Presence::on_map)) {
            faults.push_back(fmt::format("{} is both on and off the map", key.text));
        }
        if (!piece.at) {
            continue;
        }
        if (const Piece* enemy = occupancy.enemy_at(*piece.at, piece.side)) {
            faults.push_back(
                fmt::format("{} shares {} with an enemy, {}", key.text, map.name(*piece.at), enemy->key.text));
        } else if (is_crowded(before, occupancy.at(*piece.at), position.relations, settings)) {
            faults.push_back(fmt::format("{} shares {} with another corps", key.text, map.name(*piece.at)));
        }
    }
}

void check_detachments(const Position& position, const Map& map, Faults& faults) {
    for (const auto& [key, piece] : position.pieces) {
        if (piece.kind == PieceKind::convoy && !piece.units.empty()) {
            faults.push_back(fmt::format("{} has troops", key.text));
        }
        if (piece.kind == PieceKind::garrison && piece.at && piece.strength() == 0 && !piece.engaged) {
            faults.push_back(fmt::format("{} has nobody in it", key.text));
        }
        const Depot* depot = piece.at && piece.is_corps() ? find_in(position.depots, *piece.at) : nullptr;
        if (depot != nullptr && position.at_war(depot->side, piece.side)) {
            faults.push_back(fmt::format("{} stands in an enemy depot", key.text));
        }
    }
    for (const auto& [place, depot] : position.depots) {
        if (depot.supplies < 0) {
            faults.push_back(fmt::format("the depot at {} has less than nothing", map.name(place)));
        }
    }
}

/// What is drawn or handed over leaves one holder and reaches another.
void check_exchanges(const Events& events, Faults& faults) {
    std::map<SupplyCause, int> balance;
    for (const SuppliesChanged* food : events_of<SuppliesChanged>(events)) {
        balance[food->cause] += food->change;
    }
    for (const DepotChanged* stock : events_of<DepotChanged>(events)) {
        balance[stock->cause] += stock->change;
    }
    for (const SupplyCause cause : {SupplyCause::drawn, SupplyCause::handed_over, SupplyCause::captured}) {
        if (balance[cause] != 0) {
            faults.push_back(fmt::format("the supplies {} are out by {}", name_of(cause), balance[cause]));
        }
    }
}

void check_pieces(const Position& position, Faults& faults) {
    std::set<std::string_view> units;
    for (const auto& [key, piece] : position.pieces) {
        if (piece.supplies < 0) {
            faults.push_back(fmt::format("{} has less than no supplies", key.text));
        }
        for (const Unit& unit : piece.units) {
            if (unit.casualties < 0 || unit.casualties > unit.steps || !units.insert(unit.key.text).second) {
                faults.push_back(fmt::format("{} has impossible casualties, or is in two places", unit.key.text));
            }
            if (unit.odd_men < 0 || unit.prisoners < 0 || unit.prisoners > unit.full - unit.strength() ||
                unit.guns_lost < 0) {
                faults.push_back(fmt::format("{} has impossible losses", unit.key.text));
            }
        }
        const Battle* battle = piece.engaged ? find_by(position.battles, &Battle::id, *piece.engaged) : nullptr;
        if (piece.engaged && (battle == nullptr || battle->result)) {
            faults.push_back(fmt::format("{} is held by a battle that is over", key.text));
        }
    }
}

/// Every man and every day's food that came or went has an event.
void check_accounts(const Position& before, const Progress& after, const Map& map, Faults& faults) {
    std::map<PieceKey, std::pair<int, int>> carried;
    std::map<Place, int> stored;
    const auto enter = [&](const Position& position, int sign) {
        for (const auto& [key, piece] : position.pieces) {
            carried[account_of(position, key)].first += sign * piece.strength();
            carried[key].second += sign * piece.supplies;
        }
        for (const auto& [place, depot] : position.depots) {
            stored[place] += sign * depot.supplies;
        }
    };
    enter(before, 1);
    enter(after.position, -1);
    for (const StrengthChanged* men : events_of<StrengthChanged>(after.events)) {
        carried[account_of(before, men->piece)].first += men->change;
    }
    for (const SuppliesChanged* food : events_of<SuppliesChanged>(after.events)) {
        carried[food->piece].second += food->change;
    }
    for (const DepotChanged* stock : events_of<DepotChanged>(after.events)) {
        stored[stock->at] += stock->change;
    }
    for (const auto& [key, balance] : carried) {
        if (balance != std::pair(0, 0)) {
            faults.push_back(fmt::format("{} has lost {} strength and {} supplies without an event", key.text,
                                         balance.first, balance.second));
        }
    }
    for (const auto& [place, balance] : stored) {
        if (balance != 0) {
            faults.push_back(fmt::format("the depot at {} has lost {} without an event", map.name(place), balance));
        }
    }
}

long orders_kept_in(const Position& position) {
    long kept = 0;
    for (const auto& [key, piece] : position.pieces) {
        kept += std::ssize(piece.pending.later);
    }
    return kept;
}

/// An order that is kept has one fate then, and another when it is given or dropped.
void check_fates(const Position& before, const Inputs& inputs, const Progress& after, Faults& faults) {
    const auto by_courier =
        inputs.kind == EntryKind::move ? std::ranges::count_if(before.couriers, &Courier::arrived) : 0;
    const auto settled = std::ranges::count_if(events_of<OrderGiven>(after.events),
                                               [](const OrderGiven* given) { return given->fate != OrderFate::kept; });
    if (settled + orders_kept_in(after.position) !=
        std::ssize(inputs.orders.instructions) + by_courier + orders_kept_in(before)) {
        faults.emplace_back("the orders and their fates do not tally");
    }
}

} // namespace

Faults broken_invariants(const Position& before, const Inputs& inputs, const Progress& after,
                         const Campaign& campaign) {
    Faults faults;
    check_places(before, after.position, campaign.map(),
                 house::settings_in_force(campaign.rules, after.position.clock.day, after.position.house.settings),
                 faults);
    check_columns(after.position, campaign.map(), faults);
    check_pieces(after.position, faults);
    check_detachments(after.position, campaign.map(), faults);
    check_exchanges(after.events, faults);
    check_accounts(before, after, campaign.map(), faults);
    check_fates(before, inputs, after, faults);
    return faults;
}

Progress advance_checked(const Position& position, const Inputs& inputs, const Campaign& campaign,
                         const Network& network) {
    Progress progress = advance(position, inputs, campaign, network);
    if (const Faults faults = broken_invariants(position, inputs, progress, campaign); !faults.empty()) {
        throw BrokenInvariant(join(faults, "; "));
    }
    return progress;
}

} // namespace vedette
