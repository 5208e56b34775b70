#include "pipeline/reports/battle/battle_report.hpp"

#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/map/scene_of.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/battle_toll.hpp"
#include "pipeline/reports/words/roster.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {

using document::Data;
using document::List;

namespace {

/// Only the brigade game has a use for his grade.
std::string general_of(const View& view, const Combatant& combatant) {
    const std::string& name = combatant.kind == PieceKind::headquarters ? combatant.name : combatant.commander;
    if (view.settings.get(setting::combat) != CombatPart::brigade_game) {
        return name;
    }
    return name.empty() ? std::string(name_of(combatant.grade))
                        : fmt::format("{} ({})", name, name_of(combatant.grade));
}

Data combatant_data(const View& view, const Battle& battle, const Combatant& combatant, const Links& links) {
    List units;
    for (const Unit& unit : combatant.units) {
        const Unit left = battle.after(unit);
        const int lost = unit.strength() - left.strength();
        units.push_back(unit_data(return_of(left, view.theatre->measure))
                            .set("condition", condition_after(unit, left, view.theatre->measure))
                            .set("brought", with_commas(unit.strength()))
                            .set("lost", lost == 0 ? "" : with_commas(lost)));
    }
    return Data::record({
        {"name", combatant.name},
        {"link", links.to_history(combatant.name, combatant)},
        {"general", general_of(view, combatant)},
        {"arrives", combatant.arrives > 1 ? fmt::format("move {}", combatant.arrives) : "from the start"},
        {"brought", with_commas(strength_of(combatant.units))},
        {"lost", with_commas(battle.losses(combatant))},
        {"strength", with_commas(strength_of(combatant.units) - battle.losses(combatant))},
        {"units", units},
    });
}

Data battle_side_data(const View& view, const Battle& battle, const SideKey& side, const Links& links) {
    std::vector<std::string> commanders;
    List corps;
    for (const Combatant& combatant : battle.combatants) {
        if (combatant.side != side) {
            continue;
        }
        if (combatant.kind == PieceKind::headquarters) {
            commanders.push_back(general_of(view, combatant));
        }
        if (!combatant.units.empty()) {
            corps.push_back(combatant_data(view, battle, combatant, links));
        }
    }
    return Data::record({
        {"name", capitalised(nation_of(view, side).name)},
        {"role", side == battle.attacking_side() ? "attacking" : "defending"},
        {"commanders", list_of(commanders)},
        {"brought", with_commas(battle.strength(side))},
        {"lost", with_commas(battle.losses(side))},
        {"corps", corps},
    });
}

} // namespace

std::string battle_title(const View& view, const Battle& battle) {
    return fmt::format("{}, {}", battle_name(view, battle), long_date(view.theatre->date_of(battle.day)));
}

Report battle_report(const Easel& easel, const Battle& battle, const Links& links) {
    const View& view = *easel.view;
    const Picture map =
        easel.picture("map.png", map_alt_text(view, battle), scene_of(view, battle), ground_of_battle(battle));
    List sides;
    std::ranges::transform(sides_in(battle), std::back_inserter(sides),
                           [&](const SideKey& side) { return battle_side_data(view, battle, side, links); });
    Data data = Data::record({
        {"name", battle.name},
        {"date", long_date(view.theatre->date_of(battle.day))},
        {"day_url", links.address(day_folder(view.clock.day))},
        {"result", battle_result(view, battle)},
        {"fought", battle.result.has_value()},
        {"map", picture_data(map)},
        {"background", battle_background(view, battle)},
        {"measure", capitalised(name_of(view.theatre->measure))},
        {"sides", sides},
        {"outcome", battle_outcome(view, battle)},
        {"aftermath", battle_aftermath(view, battle)},
    });
    return {battle_folder(battle.id),
            "battle.md",
            battle_title(view, battle),
            paragraph({battle_in_brief(view, battle), battle.result ? battle_outcome(view, battle) : ""}),
            std::move(data),
            {map}};
}

} // namespace vedette
