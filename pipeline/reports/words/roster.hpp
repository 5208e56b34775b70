#pragma once

#include "pipeline/view/view.hpp"
#include "renderers/document/data.hpp"

namespace vedette {

/// A unit as an order of battle lists it.
struct UnitReturn {
    std::string name;
    /// "light cavalry", "artillery, 9-pounders"
    std::string kind;
    std::string grades;
    int strength = 0;
    int full = 0;
    /// "shaken", "routed", "destroyed", "captured", or empty.
    std::string condition;
};

UnitReturn return_of(const Unit& unit, Measure measure);
std::vector<UnitReturn> returns_of(const std::vector<Unit>& units, Measure measure);

document::Data unit_data(const UnitReturn& unit);
document::List units_data(const std::vector<UnitReturn>& units);

} // namespace vedette
