#include "pipeline/formats/results/dice_lines.hpp"
#include "pipeline/formats/results/result_file.hpp"
#include "pipeline/formats/results/winner_line.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/enums.hpp"

#include <fmt/core.h>

namespace vedette {

std::string result_form(const Battle& battle, const Theatre& theatre, const house::Table* table) {
    std::string text = fmt::format("# The battle of {}, {}\n", battle.name, long_date(theatre.date_of(battle.day)));
    const bool in_men = theatre.measure == Measure::men;
    text += dice_form(battle, theatre, table);
    text += fmt::format("#\n"
                        "# After the game, name the winner ({}{} {}{} or draw), and change each number to the TOTAL\n"
                        "# of casualties that the unit's markers show. The numbers here are those that it brought.\n"
                        "# Add \"shaken\" or \"routed\" after the number if it ends the battle so.\n"
                        "# Or give what this battle cost it: \"{}\", \"another 15%\", \"2 guns lost\",\n"
                        "# \"{}\", or \"captured\".\n"
                        "# For a general, add a line with his name and \"wounded\", \"killed\" or \"taken\".\n"
                        "# To choose where a corps falls back to, add a line under it such as \"retreat: {}\".\n"
                        "# To have the computer fight this battle after all, write \"winner: computer\".\n"
                        "\nwinner:\n",
                        camp_as_typed(battle, theatre, battle.attacking_side()), has_allies(battle) ? ";" : ",",
                        camp_as_typed(battle, theatre, battle.defending_side()), has_allies(battle) ? ";" : "",
                        in_men ? "lost 350 men" : "another 2",
                        in_men ? "lost 500 men + 300 prisoners" : "another 2 + 1 prisoner",
                        theatre.map->reference(battle.table.front()));
    for (const SideKey& side : sides_in(battle)) {
        text += has_allies(battle) ? fmt::format("\n# {}\n", theatre.side(side).name) : "";
        for (const Combatant& corps : battle.combatants) {
            if (corps.side != side || corps.units.empty()) {
                continue;
            }
            text += fmt::format("\n[{}]\n", corps.name);
            for (const Unit& unit : corps.units) {
                const std::string morale =
                    unit.morale == Morale::formed ? "" : fmt::format(", {}", name_of(unit.morale));
                const std::string exactly = unit.odd_men == 0
                                                ? ""
                                                : fmt::format("   # it has {} of {}", with_commas(unit.strength()),
                                                              strength_text(unit.full, theatre.measure));
                text +=
                    unit.destroyed() ? "" : fmt::format("{}: {}{}{}\n", unit.name, unit.casualties, morale, exactly);
            }
        }
    }
    return text;
}

} // namespace vedette
