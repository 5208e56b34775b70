#pragma once

#include "pipeline/model/unit.hpp"

#include <optional>
#include <variant>

namespace vedette {

/// A unit's total losses as the umpire gives them, and its morale if he says.
struct Losses {
    std::optional<int> casualties;
    std::optional<Morale> morale;
};

/// "2", "2 casualties, routed", "20%", "800 men", "shaken", "destroyed". Or else a sentence on why not.
std::variant<Losses, std::string> read_losses(std::string_view text, const Unit& unit);

} // namespace vedette
