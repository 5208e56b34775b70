#include "pipeline/journal/edited_rules.hpp"

#include "pipeline/house/rules.hpp"
#include "pipeline/journal/redrawn_map.hpp"
#include "pipeline/support/lists.hpp"

#include <set>

namespace vedette {
namespace {

const house::Rules& house_rules_of(const Campaign& campaign) {
    static const house::Rules none;
    return campaign.rules.house ? *campaign.rules.house : none;
}

void forget_number(const std::string& key, HouseState& state) {
    const auto forget_in = [&](auto& books) {
        for (auto& [owner, numbers] : books) {
            numbers.values.erase(key);
        }
        std::erase_if(books, [](const auto& book) { return book.second.values.empty(); });
    };
    state.numbers.campaign.values.erase(key);
    forget_in(state.numbers.sides);
    forget_in(state.numbers.formations);
    forget_in(state.numbers.places);
    for (LastReturn& each : state.last_returns) {
        each.numbers.values.erase(key);
    }
}

void fit_numbers(Position& position, const Campaign& before, const Campaign& after) {
    std::set<Place> known;
    for (const Owner& owner : owners_in_play(Level::place, position, *before.theatre)) {
        const Town* was = before.map().town_at(owner.place.value());
        const Town* town = was != nullptr ? same_town(*was, after.map()) : nullptr;
        if (const auto place = town != nullptr ? town->at : same_place(*owner.place, before.map(), after.map())) {
            known.insert(*place);
        }
    }
    for (const house::Number& was : house_rules_of(before).numbers) {
        const house::Number* number = house_rules_of(after).number(was.key);
        if (number == nullptr || number->level != was.level) {
            forget_number(was.key, position.house);
            continue;
        }
        for (const Owner& owner : owners_in_play(was.level, position, *after.theatre)) {
            const int value = was.value_in(position.house.numbers, owner);
            const bool is_new = owner.place && !known.contains(*owner.place);
            if (!is_new && (value != number->value_in(position.house.numbers, owner) ||
                            value != number->value_in(after.numbers, owner))) {
                position.house.numbers.open(owner).values[was.key] = value;
            }
        }
    }
}

void fit_decks_and_orders(Position& position, const house::Rules& before, const house::Rules& after) {
    std::erase_if(position.house.drawn, [&](const auto& entry) {
        const house::Table* was = before.table(entry.first);
        const house::Table* deck = after.table(entry.first);
        return was == nullptr || deck == nullptr || !deck->is_deck || deck->rows.size() < was->rows.size();
    });
    for (auto& [key, piece] : position.pieces) {
        const house::OwnOrder* was = piece.order.house ? before.order(piece.order.house->name) : nullptr;
        const house::OwnOrder* order = was != nullptr ? after.order(was->name) : nullptr;
        if (was != nullptr && (order == nullptr || order->takes != was->takes || order->by != was->by)) {
            piece.order = {};
        }
    }
}

/// A raised formation has no line in the file, so it follows a listed one of its army.
void fit_levies(Position& position, const Campaign& before, const Campaign& after) {
    for (auto& [key, piece] : position.pieces) {
        if (piece.pattern.empty() || piece.parent || !piece.in_play()) {
            continue;
        }
        const auto is_of_its_army = [&levy = piece](const Piece& other) {
            return other.side == levy.side && other.army == levy.army;
        };
        const auto was = std::ranges::find_if(before.pieces, is_of_its_army);
        const Piece* now = was != before.pieces.end() ? find_by(after.pieces, &Piece::key, was->key) : nullptr;
        if (now != nullptr && std::ranges::none_of(after.pieces, is_of_its_army)) {
            piece.army = now->army;
        }
        if (now != nullptr && now->army == piece.army && piece.command.chief == was->command.chief) {
            piece.command.chief = piece.muster.command.chief = now->command.chief;
        }
    }
}

} // namespace

void fit_to_house_rules(Position& position, const Campaign& before, const Campaign& after) {
    fit_numbers(position, before, after);
    fit_decks_and_orders(position, house_rules_of(before), house_rules_of(after));
    fit_levies(position, before, after);
    std::erase_if(position.house.fates,
                  [&](const auto& fate) { return find_by(after.theatre->sides, &Side::key, fate.first) == nullptr; });
}

std::vector<Owner> owners_in_play(Level level, const Position& position, const Theatre& theatre) {
    std::set<Owner> owners;
    switch (level) {
    case Level::campaign: return {Owner{}};
    case Level::side:
        for (const auto& [key, piece] : position.pieces) {
            owners.insert({.side = piece.side});
        }
        break;
    case Level::formation:
        for (const auto& [key, piece] : position.pieces) {
            if (piece.in_play() && piece.kind != PieceKind::tail) {
                owners.insert({.piece = key});
            }
        }
        break;
    case Level::place:
        for (const Place place : theatre.holdable) {
            owners.insert({.place = place});
        }
        for (const Town& town : theatre.map->towns) {
            owners.insert({.place = town.at});
        }
        break;
    }
    return {owners.begin(), owners.end()};
}

} // namespace vedette
