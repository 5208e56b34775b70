#include "pipeline/journal/redrawn_map.hpp"

#include "pipeline/journal/codec.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::vector<Knowledge*> all_knowledge_in(Position& position) {
    std::vector<Knowledge*> all{&position.common_knowledge};
    for (auto& [side, knowledge] : position.side_knowledge) {
        all.push_back(&knowledge);
    }
    for (auto& [piece, knowledge] : position.commander_knowledge) {
        all.push_back(&knowledge);
    }
    return all;
}

/// Another map may number its places in another order.
void put_in_order(std::vector<Border>& borders) {
    for (Border& border : borders) {
        border = Border::between(border.low, border.high);
    }
    std::ranges::sort(borders);
    borders.erase(std::unique(borders.begin(), borders.end()), borders.end());
}

class Redrawing {
public:
    Redrawing(const Campaign& before, const Campaign& after) : old_(before.map()), new_(after.map()), after_(after) {
        for (Place place; place.number < old_.geometry->size(); ++place.number) {
            same_.push_back(same_place(place, old_, new_));
        }
        for (const Town& town : old_.towns) {
            if (const Town* now = same_town(town, new_); now != nullptr && now->at != same(town.at)) {
                moved_towns_[town.at] = now->at;
            }
        }
    }

    std::optional<Position> carry(Position position, Diagnostics& diagnostics) {
        // What goes with a town is set aside, since the place that the town has left may be gone.
        const auto depots = std::exchange(position.depots, {});
        const auto holdings = std::exchange(position.holdings, {});
        const auto numbers = std::exchange(position.house.numbers.places, {});
        const auto returns = std::exchange(position.house.last_returns, {});
        std::erase_if(position.house.orders, [&](const SideOrder& each) { return is_lost(each.order.place); });
        std::vector<std::map<Place, SideKey>> believed_holdings;
        for (Knowledge* knowledge : all_knowledge_in(position)) {
            believed_holdings.push_back(std::exchange(knowledge->holdings, {}));
            forget_lost_places(*knowledge);
        }
        std::map<PieceKey, Place> garrisons;
        for (auto& [key, piece] : position.pieces) {
            if (piece.at && piece.is_stationary() && moved_towns_.contains(*piece.at)) {
                garrisons[key] = moved_towns_.at(*std::exchange(piece.at, std::nullopt));
            }
            prepare(piece);
        }
        std::ranges::for_each(position.couriers, [&](Courier& courier) { prepare(courier); });
        prepare_battles_and_bridges(position);
        auto moved_depots = carried(depots);
        diagnostics.add(in_the_way_);
        if (in_the_way_.has_errors()) {
            return std::nullopt;
        }

        Position after = decode_position(encode(position, old_), new_);
        after.depots = std::move(moved_depots);
        after.holdings = carried(holdings);
        after.house.numbers.places = carried(numbers);
        after.house.last_returns = carried(returns);
        for (std::size_t index = 0; index < after.house.orders.size(); ++index) {
            follow_towns(position.house.orders.at(index).order, after.house.orders[index].order);
        }
        auto believed = believed_holdings.begin();
        for (Knowledge* knowledge : all_knowledge_in(after)) {
            knowledge->holdings = carried(*believed++);
            put_in_order(knowledge->mistaken_bridges);
        }
        for (auto& [key, piece] : after.pieces) {
            piece.at = garrisons.contains(key) ? std::optional(garrisons.at(key)) : piece.at;
            follow_towns(position.pieces.at(key).order, piece.order);
            follow_towns(position.pieces.at(key).pending, piece.pending);
        }
        put_in_order(after.broken_bridges);
        for (Battle& battle : after.battles) {
            std::ranges::sort(battle.table);
        }
        return after;
    }

private:
    std::optional<Place> same(Place place) const { return same_.at(place.index()); }
    bool is_lost(const std::optional<Place>& place) const { return place && !same(*place); }
    bool is_any_lost(const std::vector<Place>& places) const {
        return std::ranges::any_of(places, [&](Place place) { return is_lost(place); });
    }

    void refuse(const std::string& what, Place place, const std::string& cure) {
        const Town* town = old_.town_at(place);
        const std::string if_renamed =
            town != nullptr && town->name == old_.reference(place)
                ? fmt::format(" If you have renamed it, add was=\"{}\" to it.", old_.geometry->key(place))
                : "";
        in_the_way_.error({"campaign.xml"},
                          fmt::format("{} is no longer on the map, but {}. Put that part of the map back{}.{}",
                                      old_.full_name(place), what, cure, if_renamed));
    }

    /// A thing stays behind only if campaign.xml lists it at the place that its town has left.
    std::optional<Place> with_its_town(Place place, auto is_listed_at) const {
        const Place* moved = find_in(moved_towns_, place);
        const bool stays = moved == nullptr || (same(place) && is_listed_at(*same(place)) && !is_listed_at(*moved));
        return stays ? same(place) : *moved;
    }

    std::map<Place, SideKey> carried(const std::map<Place, SideKey>& holdings) const {
        std::map<Place, SideKey> kept;
        for (const auto& [place, side] : holdings) {
            if (const auto to = with_its_town(place, [&](Place at) { return after_.theatre->can_be_held(at); })) {
                kept[*to] = side;
            }
        }
        return kept;
    }

    /// A town's beat those of the ground that it moves to.
    std::map<Place, Numbers> carried(const std::map<Place, Numbers>& books) const {
        std::map<Place, Numbers> kept;
        for (const auto& [place, numbers] : books) {
            const Place* moved = find_in(moved_towns_, place);
            if (moved != nullptr) {
                kept[*moved] = numbers;
            } else if (const auto to = same(place)) {
                kept.emplace(*to, numbers);
            }
        }
        return kept;
    }

    std::vector<LastReturn> carried(std::vector<LastReturn> returns) const {
        std::erase_if(
            returns, [&](const LastReturn& each) { return is_lost(each.place) && !moved_towns_.contains(each.place); });
        for (LastReturn& each : returns) {
            each.place = moved_towns_.contains(each.place) ? moved_towns_.at(each.place) : same(each.place).value();
        }
        return returns;
    }

    std::map<Place, Depot> carried(const std::map<Place, Depot>& depots) {
        std::map<Place, Depot> kept;
        for (const auto& [place, depot] : depots) {
            const auto to =
                with_its_town(place, [&](Place at) { return find_by(after_.depots, &Depot::at, at) != nullptr; });
            if (to && kept.emplace(*to, depot).second) {
                kept.at(*to).at = *to;
            } else if (to) {
                in_the_way_.error({"campaign.xml"}, fmt::format("this map would leave two depots at {}. Keep their "
                                                                "places apart.",
                                                                new_.full_name(*to)));
            } else if (!depot.listed && depot.supplies > 0) {
                refuse("there is a depot there", place,
                       fmt::format(", or first rule \"the depot at {} has 0 days supplies\"", old_.name(place)));
            }
        }
        return kept;
    }

    void follow_towns(const HouseOrder& was, HouseOrder& order) const {
        if (const Place* moved = was.place ? find_in(moved_towns_, *was.place) : nullptr) {
            order.place = *moved;
        }
    }

    void follow_towns(const Order& was, Order& order) const {
        if (was.house) {
            follow_towns(*was.house, order.house.value());
        }
        const auto follow = [&](Place from, Place& place) {
            place = moved_towns_.contains(from) ? moved_towns_.at(from) : place;
        };
        for (const auto member : {&Order::goal, &Order::depot}) {
            if (was.*member) {
                follow(*(was.*member), (order.*member).value());
            }
        }
        for (std::size_t index = 0; index < was.via.size(); ++index) {
            follow(was.via[index], order.via.at(index));
        }
    }

    void follow_towns(const Proviso& was, Proviso& proviso) const {
        if (const Place* moved = was.place ? find_in(moved_towns_, *was.place) : nullptr) {
            proviso.place = *moved;
        }
    }

    void follow_towns(const Piece::Pending& was, Piece::Pending& pending) const {
        for (std::size_t index = 0; index < was.provisos.size(); ++index) {
            follow_towns(was.provisos[index], pending.provisos.at(index));
        }
        for (std::size_t index = 0; index < was.later.size(); ++index) {
            follow_towns(was.later[index].order, pending.later.at(index).order);
            if (const std::optional<Proviso>& proviso = was.later[index].proviso) {
                follow_towns(*proviso, pending.later.at(index).proviso.value());
            }
        }
    }

    bool names_a_lost_place(const Order& order) const {
        return is_lost(order.goal) || is_lost(order.enter) || is_lost(order.depot) || is_any_lost(order.via) ||
               (order.house && is_lost(order.house->place)) ||
               std::ranges::any_of(order.tasks, [&](const Task& task) { return is_lost(task.across); });
    }

    bool names_a_lost_place(const Instruction& instruction) const {
        return names_a_lost_place(instruction.order) || (instruction.proviso && is_lost(instruction.proviso->place));
    }

    bool is_lost(const Sighting& sighting) const { return is_lost(sighting.at) || is_any_lost(sighting.trail); }

    void forget_lost_truth(Sighting& sighting) const {
        if (sighting.provenance && is_lost(sighting.provenance->at)) {
            sighting.provenance->at.reset();
        }
    }

    void forget_lost_places(Knowledge& knowledge) const {
        std::erase_if(knowledge.sightings, [&](const auto& entry) { return is_lost(entry.second); });
        for (auto& [key, sighting] : knowledge.sightings) {
            forget_lost_truth(sighting);
        }
        std::erase_if(knowledge.mistaken_bridges,
                      [&](Border bridge) { return is_lost(bridge.low) || is_lost(bridge.high); });
    }

    void prepare(Piece& piece) {
        if (is_lost(piece.at)) {
            refuse(piece.name + " stands there", *piece.at,
                   fmt::format(", or first rule \"place {} at ...\"",
                               piece.kind == PieceKind::tail ? piece.parent.value().text : piece.name));
        } else if (piece.kind == PieceKind::convoy && is_lost(piece.order.goal)) {
            refuse(piece.name + " is bound there", *piece.order.goal,
                   fmt::format(", or first rule \"disband {}\"", piece.name));
        }
        if (names_a_lost_place(piece.order)) {
            piece.order = {};
        }
        std::erase_if(piece.pending.provisos, [&](const Proviso& proviso) { return is_lost(proviso.place); });
        std::erase_if(piece.pending.later, [&](const Instruction& kept) { return names_a_lost_place(kept); });
        for (std::optional<Place>* place : {&piece.today.came_from, &piece.departure.from}) {
            *place = is_lost(*place) ? std::nullopt : *place;
        }
        std::erase_if(piece.muster.entry, [&](Place place) { return is_lost(place); });
    }

    void prepare(Courier& courier) {
        const auto& order = courier.message.order;
        if (order && names_a_lost_place(*order)) {
            in_the_way_.error({"campaign.xml"},
                              fmt::format("a courier is carrying the order \"{}\", which names a place that is no "
                                          "longer on the map. Put that part of the map back until he has arrived.",
                                          order->words));
        }
        std::erase_if(courier.message.report, [&](const Sighting& sighting) { return is_lost(sighting); });
        std::ranges::for_each(courier.message.report, [&](Sighting& sighting) { forget_lost_truth(sighting); });
        const Place from = courier.at;
        for (Place place; is_lost(from) && place.number < old_.geometry->size(); ++place.number) {
            if (same(place) && (is_lost(courier.at) ||
                                old_.geometry->distance(from, place) < old_.geometry->distance(from, courier.at))) {
                courier.at = place;
            }
        }
    }

    /// A game may be set up on the table, so its ground must keep both its references and its shape.
    bool has_same_field(const Battle& battle) const {
        std::vector<Place> field = battle.table;
        for (const Combatant& combatant : battle.combatants) {
            field.insert(field.end(), {combatant.at, combatant.came_from.value_or(combatant.at)});
        }
        return !is_any_lost(field) && std::ranges::all_of(field, [&](Place one) {
            return old_.geometry->key(one) == new_.geometry->key(*same(one)) &&
                   std::ranges::all_of(field, [&](Place other) {
                       return old_.geometry->distance(one, other) == new_.geometry->distance(*same(one), *same(other));
                   });
        });
    }

    void prepare_battles_and_bridges(Position& position) {
        std::erase_if(position.battles, [&](const Battle& battle) { return battle.result && !has_same_field(battle); });
        for (const Battle& battle : position.battles) {
            if (!has_same_field(battle)) {
                in_the_way_.error({"campaign.xml"},
                                  fmt::format("the map has changed shape where the battle of {} is still open. Put "
                                              "that part back until the battle has its result, or is cancelled.",
                                              battle.name));
            }
        }
        for (const Border bridge : position.broken_bridges) {
            if (is_lost(bridge.low) || is_lost(bridge.high)) {
                refuse("a bridge is broken there", is_lost(bridge.low) ? bridge.low : bridge.high,
                       fmt::format(", or first rule \"mend the bridge between {} and {}\"", old_.name(bridge.low),
                                   old_.name(bridge.high)));
            }
        }
    }

    const Map& old_;
    const Map& new_;
    const Campaign& after_;
    /// By the old place.
    std::vector<std::optional<Place>> same_;
    std::map<Place, Place> moved_towns_;
    Diagnostics in_the_way_;
};

} // namespace

std::optional<Place> same_place(Place place, const Map& before, const Map& after) {
    return after.find(before.geometry->key(place));
}

const Town* same_town(const Town& town, const Map& after) {
    const auto first_name = [](const Town& each) -> const std::string& {
        return each.was.empty() ? each.name : each.was;
    };
    const auto found = std::ranges::find(after.towns, first_name(town), first_name);
    return found != after.towns.end() ? &*found : nullptr;
}

std::optional<Position> on_redrawn_map(Position position, const Campaign& before, const Campaign& after,
                                       Diagnostics& diagnostics) {
    try {
        return Redrawing(before, after).carry(std::move(position), diagnostics);
    } catch (const Undecodable& trouble) { // Such as the goal of an attack that has yet to be made today.
        diagnostics.error({"campaign.xml"}, fmt::format("{} any longer, but the day in progress needs it. Put that "
                                                        "part of the map back until the day is over.",
                                                        trouble.what()));
        return std::nullopt;
    }
}

} // namespace vedette
