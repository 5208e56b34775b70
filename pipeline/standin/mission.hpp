#pragma once

#include "pipeline/standin/situation.hpp"

#include <algorithm>

namespace vedette::standin {

/// With fewer days in hand than this he takes longer odds, and gives no ground.
inline constexpr int days_of_patience = 3;

/// What one army is to do.
struct Mission {
    /// The places to stand on, or to leave the map by; the nearest first. Never empty.
    std::vector<Place> places;
    bool leaves = false;
    /// Whether nothing more is needed than to keep things as they are.
    bool is_met = false;
    /// The days that could be wasted before it would be too late. Nothing if time does not press at all.
    std::optional<int> days_in_hand;

    Place objective() const { return places.front(); }
    /// There is no time left for rest, food or good odds.
    bool is_urgent() const { return days_in_hand && *days_in_hand <= 0; }
    /// The least chance at which he brings on a battle. He takes longer odds as time runs out.
    int chance_wanted(const Thresholds& thresholds) const {
        return thresholds.attacks_at * std::clamp(days_in_hand.value_or(days_of_patience), 0, days_of_patience) /
               days_of_patience;
    }
};

/// For the umpire's objective, or else from the terms of victory. `chosen` has those of the side's other armies.
Mission mission_of(const Situation& situation, const Corps& army, std::optional<Place> objective,
                   const std::set<Place>& chosen);

/// The corps that is least far from the others.
const Piece& heart_of(const Situation& situation, const Corps& army, Place goal);

} // namespace vedette::standin
