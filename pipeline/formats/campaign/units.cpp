#include "pipeline/formats/campaign/units.hpp"

#include "limits/limits.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Unit read_unit(xml::Element& element, const Settings& settings) {
    Unit unit{.name = element.text("name").value_or(""), .arm = enum_named<Arm>(element.name()).value()};
    const bool in_men = settings.get(setting::measure) == Measure::men;
    unit.guns = element.number("guns", 1, 9999).value_or(0);
    if (!in_men || !unit.is_battery() || !element.has("guns")) {
        element.require("strength", in_men ? "4000" : "4");
    }
    unit.full = element.number("strength", 1, limit::unit_strength).value_or(std::max(1, unit.guns * men_to_a_gun));
    unit.steps = settings.get(setting::unit_steps) != 0 ? settings.get(setting::unit_steps) : unit.full;
    unit.casualties = element.number("casualties", 0, unit.steps).value_or(0);
    if (const auto present = element.number("present", 0, unit.full); present && element.has("casualties")) {
        element.error("present", "give either its casualties or the strength that is present. Take one out.");
    } else if (present) {
        unit.set_strength(*present);
    }
    unit.prisoners = element.number("prisoners", 0, unit.full - unit.strength()).value_or(0);
    unit.guns_lost = element.number("guns-lost", 0, unit.guns > 0 ? unit.guns : unit.full).value_or(0);
    unit.type = element.choice<UnitType>("type").value_or(UnitType::line);
    unit.pounds = element.number("pounds", 1, 100).value_or(0);
    unit.elite = element.flag("elite").value_or(false);
    if (const auto grades = element.text("grades"); grades && !parse_grades(*grades, unit)) {
        element.error("grades",
                      fmt::format("grades cannot be \"{}\". Give C for class, F for fire and S for skirmishing, "
                                  "each followed by A, B or C, as in \"CA FB SB\".",
                                  *grades));
    }
    return unit;
}

} // namespace

bool parse_grades(std::string_view text, Unit& unit) {
    const std::string letters = join(split(fold(text), " ,;/-"), "");
    std::map<char, Rating*> left{{'c', &unit.quality}, {'f', &unit.fire}, {'s', &unit.skirmish}};
    for (std::size_t at = 0; at < letters.size(); at += 2) {
        const auto graded = left.extract(letters[at]);
        if (!graded || at + 1 == letters.size() || letters[at + 1] < 'a' || letters[at + 1] > 'c') {
            return false;
        }
        *graded.mapped() = static_cast<Rating>(letters[at + 1] - 'a');
    }
    return true;
}

std::vector<Unit> read_units(xml::Element& formation, const PieceKey& key, const Settings& settings) {
    std::vector<Unit> units;
    std::map<Arm, int> unnamed;
    std::map<std::string, int> lines;
    formation.each({"infantry", "cavalry", "artillery", "machine-guns", "transport"}, [&](xml::Element& element) {
        Unit unit = read_unit(element, settings);
        if (unit.name.empty()) {
            const int count = ++unnamed[unit.arm];
            unit.name =
                capitalised(replace_all(element.name(), "-", " ")) + (count > 1 ? fmt::format(" {}", count) : "");
        }
        const std::string first_name = element.text("was").value_or(unit.name);
        unit.key = {fmt::format("{}/{}", key.text, first_name)};
        for (const std::string& name : std::set{fold(unit.name), fold(first_name)}) {
            if (const auto [first, is_new] = lines.emplace(name, element.where().line); !is_new) {
                element.error("name", fmt::format("this formation already has a {}, on line {}. Give one another name.",
                                                  unit.name, first->second));
            }
        }
        units.push_back(std::move(unit));
    });
    return units;
}

} // namespace vedette
