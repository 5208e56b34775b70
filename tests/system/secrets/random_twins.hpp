#pragma once

#include "tests/kit/umpire/umpire.hpp"

namespace vedette {

/// A pair of campaigns. The seed decides all that the watchers may know, which is the same in both: the fog, whether
/// there are couriers, and what the French and the Prussians before them do. Each twin draws the rest for itself:
/// marches, bridges, convoys, a siege and letters in the Prussian rear, and the rulings, edits and notes about them.
struct RandomTwins {
    explicit RandomTwins(int number);

    /// Plays twin 0 or 1. Gives the output folder, under "said/" what commands printed, and under "journal/" that.
    kit::Files play(int twin) const;
    /// Those of the files that the watchers get.
    kit::Files watched(kit::Files files) const;

    int seed;
    std::string fog;
    bool has_couriers;
    /// The watchers are the public and one French commander, from whom a French corps is hidden too. Otherwise they
    /// are the public and all the French, with a Prussian player who goes over to them.
    bool is_one_commander;
    /// Whether every page is rendered, which costs more than all the rest. The last day's mails are always written.
    bool has_pages = false;
    /// The heading over the Prussians' secret in each day's notes; drawn afresh each day if empty.
    std::string secret_heading;
};

inline constexpr int random_twin_days = 3;

} // namespace vedette
