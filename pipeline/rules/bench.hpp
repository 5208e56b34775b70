#pragma once

#include "pipeline/model/numbers.hpp"
#include "pipeline/model/ruling.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

namespace house {
struct Table;
}

/// One ruling, and what every kind needs to carry it out or refuse it.
class Bench {
public:
    Bench(const Game& game, const Ruling& ruling) : game_(game), ruling_(ruling) {}

protected:
    const Game& game() const { return game_; }
    const Ruling& ruling() const { return ruling_; }

    [[noreturn]] void refuse(const std::string& why) const;
    void announce(std::string text, Witnesses witnesses) const;
    /// To the side of its pieces, with their names before whichever text suits their number.
    void announce_of_all(std::string_view of_one, std::string_view of_many) const;

    /// In play, and not a tail.
    Piece& piece(std::size_t which = 0) const;
    /// A battle's result says where its forces are and what is left of them, so no ruling may say that meanwhile.
    Piece& free_piece(std::size_t which = 0) const;
    /// With the figures that it has lent to its tail, which would otherwise count as casualties.
    Piece& whole_piece(std::size_t which = 0) const;
    std::string place_name(std::size_t which = 0) const;

    const Piece* in_the_way_of(const Piece& comer, Place place) const;
    /// Stands a piece on the ruling's place, if the ground and those who are there allow it.
    void put_in_place(Piece& moved) const;
    /// Brings in the ruling's player, if he is new.
    const Player& enrol_player(const SideKey& side) const;

private:
    const Game& game_;
    const Ruling& ruling_;
};

/// The rulings that split and join formations, hold them still, make treaties, plant news and keep reminders.
class FieldBench : Bench {
public:
    using Bench::Bench;

    void detach() const;
    void rejoin_formation() const;
    void hold_still() const;
    void set_treaty() const;
    void tell() const;
    void remind() const;
    void end_reminder() const;
};

/// The rulings on the umpire's own numbers and tables.
class HouseBench : Bench {
public:
    using Bench::Bench;

    void change_number() const;
    void throw_on() const;

private:
    /// Only formations can be several.
    std::vector<Owner> owners() const;
    /// Empty for the campaign.
    std::string owner_name(std::string_view before, const Owner& owner) const;
    void refuse_misfit(const house::Table& table, const Owner& owner) const;
    void take_own_throw(const house::Table& table) const;
};

} // namespace vedette
