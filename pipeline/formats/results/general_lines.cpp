#include "pipeline/formats/results/general_lines.hpp"

#include "pipeline/formats/naming.hpp"
#include "pipeline/model/loss_text.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {

std::vector<const Identity*> GeneralLines::led_by(const GeneralLine& line) const {
    std::vector<const Identity*> all;
    std::ranges::transform(battle_.combatants, std::back_inserter(all), [](const Combatant& each) { return &each; });
    const std::string name = without_rank(line.subject);
    if (fold(name).starts_with("of ")) {
        return pieces_named(name.substr(3), all);
    }
    if (name.empty() && line.with != nullptr) {
        return {line.with};
    }
    return pieces_led_by(name, all);
}

bool GeneralLines::read(const GeneralLine& line, const Location& where) {
    const std::vector<const Identity*> led = led_by(line);
    if (led.empty()) {
        if (!line.may_be_troops) {
            read_subordinate(line, where);
        }
        return !line.may_be_troops;
    }
    std::vector<std::string> names;
    for (const Identity* piece : led) {
        insert_sorted(names, general_called(piece->commander, *piece));
    }
    if (names.size() > 1) {
        diagnostics_.error(where, why_not_named(line.subject, names, {}, ""));
        return true;
    }
    for (const Identity* piece : led) {
        note({piece->key, piece->commander, line.fate}, where);
    }
    return true;
}

void GeneralLines::read_subordinate(const GeneralLine& line, const Location& where) {
    const std::string name = without_rank(line.subject);
    std::vector<std::string> commanders;
    for (const Combatant& each : battle_.combatants) {
        if (!each.commander.empty()) {
            commanders.push_back(each.commander);
        }
    }
    const bool may_be_misspelt = nearest(name, commanders).has_value();
    // "13 Brigade: wounded" has lost its figure, and names nobody.
    const bool is_a_name = !name.empty() && name.find_first_of("0123456789") == std::string::npos;
    if (may_be_misspelt) {
        diagnostics_.error(where, why_not_named(name, {}, commanders, "a commander in this battle"));
    } else if (line.with == nullptr || !is_a_name) {
        diagnostics_.error(where, fmt::format("\"{}\" is not a commander in this battle. For a lesser general, give "
                                              "his name under his formation's heading.",
                                              line.subject));
    } else if (line.fate != HazardFate::unharmed) {
        diagnostics_.warn(where, fmt::format("{} commands no formation in this battle, so he is taken as a general of "
                                             "{}. His fate is reported, and changes nothing else.",
                                             name, line.with->name));
        note({line.with->key, name, line.fate, true}, where);
    }
}

void GeneralLines::note(const FallenGeneral& general, const Location& where) {
    for (const auto& [other, line] : lines_) {
        if (other.piece == general.piece && fold(other.name) == fold(general.name)) {
            return diagnostics_.error(where, fmt::format("{} is also on line {}. Keep one.",
                                                         general_called(general.name, battle_.combatant(general.piece)),
                                                         line));
        }
    }
    lines_.emplace_back(general, where.line);
}

std::vector<FallenGeneral> GeneralLines::fallen() const {
    std::vector<FallenGeneral> generals;
    for (const auto& [general, line] : lines_) {
        if (general.fate != HazardFate::unharmed) {
            generals.push_back(general);
        }
    }
    std::ranges::stable_sort(generals, {}, &FallenGeneral::piece);
    return generals;
}

} // namespace vedette
