#pragma once

#include "pipeline/house/rules.hpp"
#include "pipeline/model/campaign.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// What changed a number. Both are empty for a ruling.
struct NumberCause {
    std::string rule;
    std::span<const int> dice;
};

int value_of(const Game& game, const house::Number& number, const Owner& owner);

/// Those who are told when that number changes.
Witnesses keepers_of(const Game& game, const house::Number& number, const Owner& owner);

/// Stores a value, rounded down and within the number's bounds. There is an event if that is a change.
void set_number(const Game& game, const house::Number& number, const Owner& owner, house::Fraction value,
                const NumberCause& cause = {});

/// Those that the book does not have yet.
void add_listed_numbers(const NumberBook& listed, NumberBook& book);

/// Gives each owner the numbers that campaign.xml starts it with, unless it has had them, and keeps all within
/// their bounds.
void muster_numbers(const Game& game, const Campaign& campaign);

/// For a formation that has just had its units from another. It is also under the same settings for the rest of the
/// day.
void share_numbers(const Game& game, const Piece& from, const Piece& offshoot);

/// For a formation that is about to become part of another.
void pool_numbers(const Game& game, const Piece& piece, const Piece& into);

} // namespace vedette
