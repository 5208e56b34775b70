#pragma once

#include "pipeline/model/stand_in.hpp"

namespace vedette::standin {

/// What a temperament comes to. Chances are in a hundred, of the battles that are not drawn.
struct Thresholds {
    /// The least chance at which he attacks, while he has time in hand.
    int attacks_at = 0;
    /// The least chance at which he waits to be attacked, on ground that is not his objective.
    int stands_at = 0;
    /// A corps is battered when it has less than this much in a hundred of its strength in good order.
    int rests_below = 0;
    /// The steps by which a corps may get ahead of its army.
    int spread = 0;
    /// The steps that he goes from his objective to attack.
    int leash = 0;
};

constexpr Thresholds thresholds_of(Temperament temperament) {
    switch (temperament) {
    case Temperament::cautious: return {75, 50, 70, 1, 2};
    case Temperament::bellicose: return {40, 20, 40, 4, 6};
    case Temperament::steady: break;
    }
    return {60, 35, 55, 2, 3};
}

} // namespace vedette::standin
