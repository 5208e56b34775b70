#pragma once

#include "pipeline/model/throws.hpp"
#include "pipeline/model/unit.hpp"

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace vedette {

/// What the umpire's words make of some units.
struct Losses {
    /// How they give the loss of strength, if they do.
    enum class Given { nothing, total_of_casualties, total_of_men, total_share, change };

    /// One for each unit, with its morale as it was.
    std::vector<Unit> left;
    std::optional<Morale> morale;
    Given given = Given::nothing;
    /// A sentence on how they were taken, where they could be meant another way.
    std::string doubt;
};

/// "2, routed", "15%", "350 men", "lost 350 men", "3200 men left", "500 men + 300 prisoners", "2 guns lost",
/// "captured". Or else a sentence on why not. A bare figure is the total, which may be less than the unit has lost.
std::variant<Losses, std::string> read_losses(std::string_view text, const Unit& unit, Measure measure);

/// The same for a whole formation, whose units share the loss by their strengths.
std::variant<Losses, std::string> read_shared_losses(std::string_view text, std::span<const Unit> units,
                                                     Measure measure);

/// "wounded", "killed in action", "taken prisoner"; "unhurt" and "back in command" are unharmed.
std::optional<HazardFate> read_fate(std::string_view text);

} // namespace vedette
