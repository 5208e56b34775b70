#pragma once

#include "pipeline/analysis/simulate/playout.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette {

/// One of the umpire's own numbers, made the same for all who have it as each game begins.
struct NumberTried {
    std::string key;
    int value = 0;
    /// Only for that side, or its formations or places.
    std::optional<SideKey> side;
};

/// A campaign to be played many times, with a stand-in for each side.
struct Experiment {
    Campaign campaign;
    /// Where it stands. Nothing is its opening.
    std::optional<Position> position;
    /// For any side that is not to have the stand-in that campaign.xml gives it, or else a steady one.
    std::map<SideKey, Temperament> temperaments;
    int games = 0;
    /// A game that is undecided after so many days is given up.
    int most_days = 0;
    /// 0 is one for each core. The games are the same on any number.
    unsigned threads = 0;
    std::optional<NumberTried> number = {};

    int first_day() const { return position ? position->clock.day_to_play() : 1; }
    /// Who commands a side.
    StandIn stand_in_of(const SideKey& side) const;
    /// The same, but with a setting changed from its first day on. Throws Failure if the rules then cannot work
    /// together.
    Experiment with(Assignment change) const;
};

/// Game number N has the same dice in every experiment, and never the campaign's own, so it tells nothing of how a
/// coming battle will fall. Each game is a step of `work`.
std::vector<Playout> simulate(const Experiment& experiment, LongWork& work);

} // namespace vedette
