#include "pipeline/model/unit.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/enums.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {

int strength_of(std::span<const Unit> units) {
    int total = 0;
    for (const Unit& unit : units) {
        total += unit.strength();
    }
    return total;
}

int full_strength_of(std::span<const Unit> units) {
    int total = 0;
    for (const Unit& unit : units) {
        total += unit.full;
    }
    return total;
}

Arm leading_arm(std::span<const Unit> units) {
    const auto first =
        std::ranges::min_element(units, {}, [](const Unit& unit) { return std::pair(unit.destroyed(), unit.arm); });
    return first == units.end() ? Arm::command : first->arm;
}

std::string grades_of(const Unit& unit) {
    if (unit.arm != Arm::infantry) {
        return fmt::format("C{}", name_of(unit.quality));
    }
    return fmt::format("C{} F{} S{}", name_of(unit.quality), name_of(unit.fire), name_of(unit.skirmish));
}

std::string strength_text(int strength, Measure measure) {
    switch (measure) {
    case Measure::figures: return count_of(strength, "figure");
    case Measure::points: return count_of(strength, "point");
    case Measure::men: break;
    }
    return count_of(strength, "man", "men");
}

} // namespace vedette
