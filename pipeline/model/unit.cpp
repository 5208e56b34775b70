#include "pipeline/model/unit.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/enums.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {

int Unit::full_with_guns_left() const {
    if (!is_battery() || guns_lost == 0) {
        return full;
    }
    return std::max(1, guns > 0 ? static_cast<int>(long{full} * (guns - guns_lost) / guns)
                                : full - guns_lost * men_to_a_gun);
}

int Unit::strength_when_rested() const {
    return std::max(strength(), std::min(full - prisoners, full_with_guns_left()));
}

void Unit::set_casualties(int total) {
    casualties = std::clamp(total, 0, steps);
    odd_men = full - cost_of(casualties) - strength();
    prisoners = std::min(prisoners, full - strength());
    captured = captured && destroyed();
}

void Unit::set_strength(int men) {
    const int lost = full - std::clamp(men, 0, full);
    if (lost == full - strength()) {
        return;
    }
    int whole = static_cast<int>(long{lost} * steps / full);
    whole += cost_of(whole) < lost && cost_of(whole + 1) == lost ? 1 : 0; // Each cost is rounded down.
    odd_men = lost - cost_of(whole);
    set_casualties(whole);
}

UnitResult UnitResult::between(const Unit& before, const Unit& after) {
    const bool is_whole = before.strength_with(after.casualties) == after.strength();
    return {.unit = before.key,
            .casualties = after.casualties,
            .morale = after.morale,
            .strength = is_whole ? std::nullopt : std::optional(after.strength()),
            .prisoners = after.prisoners - before.prisoners,
            .guns_lost = after.guns_lost - before.guns_lost,
            .captured = after.captured && !before.captured};
}

Unit UnitResult::applied_to(Unit before) const {
    const int held = before.prisoners + prisoners;
    if (strength) {
        before.set_strength(*strength);
    } else {
        before.set_casualties(casualties);
    }
    before.morale = morale;
    before.prisoners = std::clamp(held, 0, before.full - before.strength());
    before.guns_lost += guns_lost;
    before.captured = before.captured || captured;
    return before;
}

int guns_lost_between(const Unit& before, const Unit& after) {
    return std::max(after.guns_lost - before.guns_lost, before.guns_left() - after.guns_left());
}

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
