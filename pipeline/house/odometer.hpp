#pragma once

#include "pipeline/house/reckoner.hpp"

namespace vedette::house {

/// Gives each sum of each throw in turn, as an odometer does, with its chance. Work something out with it, turn it, and
/// work that out again. Which dice are thrown may depend on the sums before them, but on nothing else.
class Odometer final : public Thrower {
public:
    /// It tells no single die.
    int throw_dice(int count, int faces, std::vector<int>& thrown) override;

    /// Of the sums that it has given since it last turned.
    double chance() const { return chance_; }
    /// False once it has given them all. It is then ready for other work.
    bool turn();

private:
    struct Wheel {
        /// From the least sum up.
        const std::vector<double>* chances = nullptr;
        std::size_t at = 0;
    };

    std::map<std::pair<int, int>, std::vector<double>> sums_;
    std::vector<Wheel> wheels_;
    std::size_t reached_ = 0;
    double chance_ = 1;
};

} // namespace vedette::house
