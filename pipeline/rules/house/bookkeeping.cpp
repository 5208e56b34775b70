#include "pipeline/rules/house/bookkeeping.hpp"

#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

template <class Key>
void open_books(const std::map<Key, Numbers>& listed, std::map<Key, Numbers>& kept) {
    for (const auto& [key, numbers] : listed) {
        kept[key].values.insert(numbers.values.begin(), numbers.values.end());
    }
}

/// The umpire may have narrowed a number's bounds.
void bring_within_bounds(const Game& game, const Owner& owner, const Numbers& numbers) {
    for (const house::Number& number : house::rules_in(game.settings).numbers) {
        if (const int* value = number.level == owner.level() ? find_in(numbers.values, number.key) : nullptr;
            value != nullptr && number.stored(*value) != *value) {
            set_number(game, number, owner, *value);
        }
    }
}

house::Fraction in_proportion(long amount, long whole) {
    formula::Mishaps none;
    return house::Fraction(amount).over(whole, none);
}

} // namespace

int value_of(const Game& game, const house::Number& number, const Owner& owner) {
    return number.value_in(game.position.house.numbers, owner);
}

Witnesses keepers_of(const Game& game, const house::Number& number, const Owner& owner) {
    if (number.known_to == house::KnownTo::umpire) {
        return {};
    }
    if (owner.piece) { // To tell everyone would show that there is such a formation.
        return seen_by(game.piece(*owner.piece));
    }
    if (number.known_to == house::KnownTo::all) {
        return known_to_all();
    }
    if (owner.place) {
        const SideKey* holder = find_in(game.position.holdings, *owner.place);
        return holder != nullptr ? known_to(*holder) : Witnesses{};
    }
    Witnesses told;
    for (const Side& side : game.theatre.sides) {
        if (owner.side.value_or(side.key) == side.key) {
            insert_sorted(told.sides, side.key);
        }
    }
    return told;
}

void set_number(const Game& game, const house::Number& number, const Owner& owner, house::Fraction value,
                const NumberCause& cause) {
    const int before = value_of(game, number, owner);
    const int now = number.stored(value);
    if (now == before) {
        return;
    }
    game.position.house.numbers.open(owner).values[number.key] = now;
    game.record(NumberChanged{.number = number.key,
                              .owner = owner,
                              .change = now - before,
                              .now = now,
                              .rule = cause.rule,
                              .dice = {cause.dice.begin(), cause.dice.end()},
                              .known_to_all = number.known_to == house::KnownTo::all},
                keepers_of(game, number, owner));
}

void add_listed_numbers(const NumberBook& listed, NumberBook& book) {
    open_books(listed.sides, book.sides);
    open_books(listed.formations, book.formations);
    open_books(listed.places, book.places);
}

void muster_numbers(const Game& game, const Campaign& campaign) {
    NumberBook& book = game.position.house.numbers;
    add_listed_numbers(campaign.numbers, book);
    bring_within_bounds(game, {}, book.campaign);
    for (const auto& [side, numbers] : book.sides) {
        bring_within_bounds(game, {.side = side}, numbers);
    }
    for (const auto& [key, numbers] : book.formations) {
        if (game.position.pieces.contains(key)) {
            bring_within_bounds(game, {.piece = key}, numbers);
        }
    }
    for (const auto& [place, numbers] : book.places) {
        bring_within_bounds(game, {.place = place}, numbers);
    }
}

void share_numbers(const Game& game, const Piece& from, const Piece& offshoot) {
    HouseState& state = game.position.house;
    state.numbers.formations.erase(offshoot.key);
    for (const house::Number& number : house::rules_in(game.settings).numbers) {
        if (number.level == Level::formation) {
            const long whole = value_of(game, number, {.piece = from.key});
            const int share = number.stored(
                number.is_shared_out ? in_proportion(whole * offshoot.strength(), from.strength() + offshoot.strength())
                                     : whole);
            state.numbers.formations[offshoot.key].values[number.key] = share;
            set_number(game, number, {.piece = from.key}, number.is_shared_out ? whole - share : whole);
        }
    }
    std::erase_if(state.settings, [&](const HeldSetting& held) { return held.formation == offshoot.key.text; });
    for (HeldSetting held : std::vector(state.settings)) {
        if (held.formation == from.key.text) {
            held.formation = offshoot.key.text;
            state.settings.push_back(std::move(held));
        }
    }
}

void pool_numbers(const Game& game, const Piece& piece, const Piece& into) {
    for (const house::Number& number : house::rules_in(game.settings).numbers) {
        if (number.level != Level::formation) {
            continue;
        }
        const long brought = value_of(game, number, {.piece = piece.key});
        const long there = value_of(game, number, {.piece = into.key});
        if (number.is_shared_out) {
            set_number(game, number, {.piece = piece.key}, 0);
            set_number(game, number, {.piece = into.key}, there + brought);
        } else {
            set_number(
                game, number, {.piece = into.key},
                there +
                    in_proportion((brought - there) * piece.strength(), piece.strength() + into.strength()).round());
        }
    }
}

} // namespace vedette
