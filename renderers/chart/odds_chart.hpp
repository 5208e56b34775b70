#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>

namespace vedette::chart {

struct Contender {
    std::string name;
    /// "#rrggbb"
    std::string colour;
    /// As fractions of 1: its chance of winning, and of each loss.
    double wins = 0;
    std::map<int, double> losses;
};

/// A bar of the three results, over a histogram of each side's losses.
struct OddsChart {
    std::string title;
    /// How the figures were got.
    std::string method;
    /// The attacker and the defender.
    std::array<Contender, 2> sides;
    double draw = 0;
    /// "men"
    std::string measure;
    std::function<std::string(long)> loss_label;
};

std::string svg_of(const OddsChart& chart);
std::string png_of(const OddsChart& chart);

} // namespace vedette::chart
