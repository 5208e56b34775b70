#include "pipeline/reports/battle/battle_report.hpp"

#include "pipeline/reports/battle/unit_day.hpp"
#include "pipeline/reports/battle/voice.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/map/scene_of.hpp"
#include "pipeline/reports/words/battle_camps.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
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

/// A story counts in hours, and players at the table in moves.
std::string arrival_of(const Battle& battle, const story::Account& account, const story::Part& part) {
    if (part.who->arrives <= 1) {
        return "from the start";
    }
    if (battle.part == CombatPart::results_table) {
        return "marched to the guns";
    }
    if (part.share == story::Share::too_late) {
        return "too late";
    }
    return account.log != nullptr ? "from " + story::hour_of(part.who->arrives)
                                  : fmt::format("move {}", part.who->arrives);
}

Data combatant_data(const View& view, const Battle& battle, const story::Account& account, const story::Part& part,
                    const Links& links) {
    const Combatant& combatant = *part.who;
    List units;
    for (const Unit& unit : combatant.units) {
        const Unit left = battle.after(unit);
        const int lost = unit.strength() - left.strength();
        units.push_back(unit_data(return_of(left, view.theatre->measure))
                            .set("condition", story::day_of_unit(account, unit, left, view.theatre->measure))
                            .set("brought", with_commas(unit.strength()))
                            .set("lost", lost == 0 ? "" : with_commas(lost)));
    }
    return Data::record({
        {"name", combatant.name},
        {"link", links.to_history(combatant.name, combatant)},
        {"general", general_of(view, combatant)},
        {"arrives", arrival_of(battle, account, part)},
        {"condition", part.share == story::Share::idle || part.share == story::Share::too_late ? "not engaged" : ""},
        {"brought", with_commas(part.brought)},
        {"lost", with_commas(part.lost)},
        {"strength", with_commas(part.brought - part.lost)},
        {"units", units},
    });
}

Data battle_side_data(const View& view, const Battle& battle, const story::Account& account, const SideKey& side,
                      const Links& links) {
    std::vector<std::string> commanders;
    List corps;
    for (const story::Part& part : account.parts) {
        const Combatant& combatant = *part.who;
        if (combatant.side != side) {
            continue;
        }
        if (combatant.kind == PieceKind::headquarters) {
            commanders.push_back(general_of(view, combatant));
        }
        if (!combatant.units.empty()) {
            corps.push_back(combatant_data(view, battle, account, part, links));
        }
    }
    const SideFigures own = figures_of_side(battle, side);
    return Data::record({
        {"name", capitalised(nation_of(view, side).name)},
        {"role", role_in_battle(view, battle, side)},
        {"commanders", list_of(commanders)},
        {"brought", with_commas(own.strength)},
        {"lost", with_commas(own.losses)},
        {"corps", corps},
    });
}

Data total_data(const Nation& nation, int brought, int lost, bool is_camp) {
    return Data::record({{"name", capitalised(nation.name)},
                         {"brought", with_commas(brought)},
                         {"lost", with_commas(lost)},
                         {"strength", with_commas(brought - lost)},
                         {"is_camp", is_camp}});
}

/// Where allies fought, each camp's figures and then those of each nation in it.
List totals_data(const View& view, const Battle& battle) {
    List totals;
    if (!has_allies(battle)) {
        return totals;
    }
    for (const SideKey& camp : {battle.attacking_side(), battle.defending_side()}) {
        totals.push_back(total_data(camp_called(view, battle, camp), battle.strength(camp), battle.losses(camp), true));
        const std::vector<SideKey> sides = sides_in(battle, camp);
        for (const SideKey& side : sides.size() > 1 ? sides : std::vector<SideKey>()) {
            const SideFigures own = figures_of_side(battle, side);
            totals.push_back(total_data(nation_of(view, side), own.strength, own.losses, false));
        }
    }
    return totals;
}

} // namespace

std::string battle_title(const View& view, const Battle& battle) {
    return fmt::format("{}, {}", battle_name(view, battle), long_date(view.theatre->date_of(battle.day)));
}

Report battle_report(const Easel& easel, const Battle& battle, const Links& links) {
    const View& view = *easel.view;
    const Picture map =
        easel.picture("map.png", map_alt_text(view, battle), scene_of(view, battle), ground_of_battle(battle));
    const story::Account account = story::account_of(view, battle);
    List sides;
    std::ranges::transform(sides_in(battle), std::back_inserter(sides),
                           [&](const SideKey& side) { return battle_side_data(view, battle, account, side, links); });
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
        {"totals", totals_data(view, battle)},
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
