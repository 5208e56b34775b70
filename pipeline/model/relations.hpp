#pragma once

#include "pipeline/model/keys.hpp"

namespace vedette {

/// How the sides stand to one another. The position has the truth, and each view a copy.
///
/// Ask this whether somebody is an enemy, or is no enemy. Compare sides only to learn whose a thing is: its orders,
/// depots and secrets.
struct Relations {
    /// Each side is at war with every other.
    bool at_war(const SideKey& one, const SideKey& other) const { return one != other; }

    bool operator==(const Relations&) const = default;
};

} // namespace vedette
