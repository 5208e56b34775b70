#include "pipeline/reports/words/roster.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

std::string kind_of_unit(const Unit& unit) {
    std::string kind = replace_all(std::string(name_of(unit.arm)), "-", " ");
    if (unit.type == UnitType::lancers) {
        kind = "lancers";
    } else if (unit.type != UnitType::line) {
        kind = fmt::format("{} {}", name_of(unit.type), kind);
    }
    kind += unit.guns_left() > 0 ? ", " + count_of(unit.guns_left(), "gun") : "";
    return (unit.elite ? "elite " : "") + kind + (unit.pounds > 0 ? fmt::format(", {}-pounders", unit.pounds) : "");
}

} // namespace

UnitReturn return_of(const Unit& unit, Measure measure) {
    const std::string_view condition = unit.captured                   ? "captured"
                                       : unit.destroyed()              ? "destroyed"
                                       : unit.morale == Morale::formed ? ""
                                                                       : name_of(unit.morale);
    // Grades belong to the brigade game, whose strengths are in men.
    return {unit.name,       kind_of_unit(unit), measure == Measure::men ? grades_of(unit) : "",
            unit.strength(), unit.full,          std::string(condition)};
}

std::vector<UnitReturn> returns_of(const std::vector<Unit>& units, Measure measure) {
    std::vector<UnitReturn> returns;
    std::ranges::transform(units, std::back_inserter(returns),
                           [&](const Unit& unit) { return return_of(unit, measure); });
    return returns;
}

document::Data unit_data(const UnitReturn& unit) {
    return document::Data::record({{"name", unit.name},
                                   {"kind", unit.kind},
                                   {"grades", unit.grades},
                                   {"strength", with_commas(unit.strength)},
                                   {"full", with_commas(unit.full)},
                                   {"condition", unit.condition}});
}

document::List units_data(const std::vector<UnitReturn>& units) {
    document::List data;
    std::ranges::transform(units, std::back_inserter(data), unit_data);
    return data;
}

} // namespace vedette
