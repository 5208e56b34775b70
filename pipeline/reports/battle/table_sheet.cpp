#include "pipeline/reports/battle/table_sheet.hpp"

#include "pipeline/reports/battle/battle_report.hpp"
#include "pipeline/reports/battle/block_labels.hpp"
#include "pipeline/reports/battle/figure_scale.hpp"
#include "pipeline/reports/battle/lie_of_land.hpp"
#include "pipeline/reports/battle/plans.hpp"
#include "pipeline/reports/battle/quick_reference.hpp"
#include "pipeline/reports/battle/table_fit.hpp"
#include "pipeline/reports/words/battle_camps.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/roster.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/combat/brigade/scenario.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/settings/sheet.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace story {
namespace {

TableFit fit_of(const Cast& cast) {
    return {cast.log().table, cast.view().settings};
}

FigureScale scale_of(const Cast& cast) {
    return {cast.view().settings, cast.view().theatre->measure};
}

std::string_view noun_on_sheet(Terrain ground) {
    return ground == Terrain::open ? "open ground" : ground_noun(ground);
}

std::string scenery_on(const Cast& cast, Place place) {
    const Table& table = cast.log().table;
    std::vector<std::string> things;
    const Map& map = cast.view().map();
    const Feature* feature = find_by(table.features, &Feature::place, place);
    if (feature != nullptr && !brigade::fills_its_board(feature->ground)) {
        const Town* town = map.town_at(place);
        const std::string_view noun =
            town != nullptr && !town->walled ? name_of(town->size) : noun_on_sheet(feature->ground);
        const std::string own = own_name_of(map, *feature);
        things.push_back(fmt::format("{}{}, {}″ across",
                                     own.empty() ? std::string(noun) : fmt::format("{} ({})", own, noun),
                                     town != nullptr ? " of " + town->name : "", fit_of(cast).across(*feature)));
    }
    if (std::string expanse = expanse_on(cast, place); !expanse.empty()) {
        things.push_back(std::move(expanse));
    }
    for (const Feature& crossing : table.crossings) {
        if (crossing.place == place) {
            things.push_back(
                fmt::format("a {} at {}", ground_noun(crossing.ground), fit_of(cast).measured(crossing.at)));
        }
    }
    return capitalised(things.empty() ? "open" : join(things, "; "));
}

/// As they are read: across, and then down.
document::List boards_data(const Cast& cast) {
    std::vector<Board> boards = cast.log().table.boards;
    std::ranges::sort(boards, {}, [](const Board& each) { return std::pair(each.centre.y, each.centre.x); });
    const Map& map = cast.view().map();
    document::List data;
    for (const Board& board : boards) {
        const std::string* number = find_in(map.boards, board.place);
        data.push_back(document::Data::record({{"place", map.reference(board.place)},
                                               {"board", number != nullptr ? *number : ""},
                                               {"centre", fit_of(cast).measured(board.centre)},
                                               {"scenery", scenery_on(cast, board.place)}}));
    }
    return data;
}

document::List objectives_data(const Cast& cast) {
    document::List data;
    for (std::size_t index = 0; index < cast.log().table.objectives.size(); ++index) {
        data.push_back(document::Data::record({{"letter", Cast::letter(index)},
                                               {"name", capitalised(cast.objective(index))},
                                               {"at", fit_of(cast).measured(cast.log().table.objectives[index].at)}}));
    }
    return data;
}

/// "the west edge, 36″ from the north"
std::string edge_of(const Cast& cast, Spot entry) {
    const Table& table = cast.log().table;
    const int from_side = std::min(entry.x, table.size - entry.x);
    const int from_end = std::min(entry.y, table.size - entry.y);
    if (std::max(from_side, from_end) < 3 * inch) {
        return fmt::format("the {} corner", quarter_of(table, entry));
    }
    return from_side < from_end ? fmt::format("the {} edge, {}″ from the north",
                                              2 * entry.x < table.size ? "west" : "east", fit_of(cast).south(entry))
                                : fmt::format("the {} edge, {}″ from the west",
                                              2 * entry.y < table.size ? "north" : "south", fit_of(cast).east(entry));
}

std::string start_of(const Cast& cast, int general) {
    const Combatant& corps = cast.corps(general);
    const Map& map = cast.view().map();
    if (corps.arrives > 1) {
        return fmt::format("Arrives on move {} from {}, by {}{}.", corps.arrives, map.full_name(corps.at),
                           edge_of(cast, entry_of(cast, general)), cast.is_chief(general) ? "" : ", in column");
    }
    std::string posture = corps.entrenched ? ", deployed and entrenched" : ", deployed";
    if (corps.came_from) {
        posture = fmt::format(", in column, marching {}", map.bearing(*corps.came_from, corps.at));
    }
    const Spot at = cast.log().stands.at(static_cast<std::size_t>(general - 1)).at;
    const Place board = std::ranges::min_element(cast.log().table.boards, {}, [&](const Board& each) {
                            return brigade::gap_squared(each.centre, at);
                        })->place;
    return fmt::format("Starts on {}{}{}.", map.full_name(board),
                       board == corps.at ? "" : ", up from " + map.reference(corps.at),
                       cast.is_chief(general) ? "" : posture);
}

/// A box for each casualty that it can take, the first of them filled with those that it brought.
document::List boxes_for(const Unit& unit) {
    constexpr int most_boxes = 30;
    document::List boxes;
    for (int box = 0; box < unit.steps && unit.steps <= most_boxes; ++box) {
        boxes.push_back(document::Data::record({{"brought", box < unit.casualties}}));
    }
    return boxes;
}

document::Data command_data(const Cast& cast, int general) {
    const Combatant& corps = cast.corps(general);
    const std::vector<const Unit*> column = brigade::order_of_march(corps);
    std::vector<std::string> march;
    std::ranges::transform(column, std::back_inserter(march), &Unit::name);
    const auto labels = block_labels(cast);
    document::List units;
    for (const Unit& unit : corps.units) {
        if (contains(column, &unit)) {
            units.push_back(unit_data(return_of(unit, cast.view().theatre->measure))
                                .set("label", labels.contains(unit.key) ? labels.at(unit.key).text : "")
                                .set("figures", scale_of(cast).figures_of(unit))
                                .set("casualties", unit.casualties)
                                .set("boxes", boxes_for(unit)));
        }
    }
    const std::string title = cast.is_chief(general) ? "Commander-in-chief" : corps.commander;
    return document::Data::record(
        {{"name", corps.name},
         {"colour", has_allies(cast.battle()) ? cast.view().theatre->colour_of(corps.side, corps.army) : ""},
         {"general", title.empty() ? fmt::format("{} commander", name_of(corps.grade))
                                   : fmt::format("{}, {}", title, name_of(corps.grade))},
         {"start", start_of(cast, general)},
         {"march", corps.came_from || corps.arrives > 1 ? join(march, ", ") : ""},
         {"deployment", corps.deployment},
         {"figures", scale_of(cast).figures_for(column)},
         {"tray", corps.tray},
         {"units", units}});
}

document::Data army_data(const Cast& cast, const SideKey& side) {
    const SideKey camp = camp_of(cast.battle(), side).value();
    std::vector<int> generals = cast.generals(camp);
    std::erase_if(generals, [&](int each) { return cast.side(each) != side; });
    std::ranges::stable_sort(generals, {}, [&](int each) {
        return std::tuple(!cast.is_chief(each), cast.corps(each).arrives, leading_number(cast.corps(each).name));
    });
    document::List commands;
    std::vector<const Unit*> units;
    for (const int general : generals) {
        commands.push_back(command_data(cast, general));
        std::ranges::copy(brigade::order_of_march(cast.corps(general)), std::back_inserter(units));
    }
    return document::Data::record(
        {{"name", capitalised(nation_of(cast.view(), side).name)},
         {"role", role_in_battle(cast.view(), cast.battle(), side)},
         {"figures", count_of(std::ssize(generals), "general") + ", " + scale_of(cast).figures_for(units)},
         {"commands", commands}});
}

document::List armies_data(const Cast& cast) {
    document::List armies;
    for (const SideKey& side : sides_in(cast.battle())) {
        armies.push_back(army_data(cast, side));
    }
    return armies;
}

} // namespace
} // namespace story

bool has_table_sheet(const Battle& battle) {
    switch (battle.part) {
    case CombatPart::brigade_game: return true;
    case CombatPart::results_table:
    case CombatPart::dice_pool: break;
    }
    return false;
}

Report table_sheet(const View& view, const Battle& battle) {
    const brigade::Scenario scenario = brigade::set_out_for_figures(battle, view.map(), view.settings);
    const GameLog unplayed{scenario.table, scenario.stands,
                           std::vector(scenario.table.objectives.size(), Tenure::nobody)};
    const story::Cast cast(view, battle, unplayed);
    const story::TableFit fit = story::fit_of(cast);
    const plan::Plan plan = fit.fitted(story::plan_of_table(cast));
    const Picture picture{"plan.png", "A plan of the table, with the troops where they start.",
                          [plan] { return plan::png_of(plan); }};
    const bool our_rules = view.settings.get(setting::sheet_tables);
    const bool brigade_game = our_rules && view.settings.get(setting::combat) == CombatPart::brigade_game;
    return {battle_folder(battle.id),
            "table-sheet.html",
            battle_title(view, battle),
            battle_background(view, battle),
            document::Data::record({
                {"background", battle_background(view, battle)},
                {"plan", picture_data(picture)},
                {"size", fit.width()},
                {"depth", fit.depth()},
                {"square", fit.width() == fit.depth()},
                {"laid_for", fit.is_as_laid() ? "" : std::to_string(scenario.table.size / inch)},
                {"scale", story::scale_of(cast).text()},
                {"our_rules", our_rules},
                {"in_men", view.theatre->measure == Measure::men},
                {"place_noun", capitalised(view.map().geometry->noun())},
                {"objectives", story::objectives_data(cast)},
                {"boards", story::boards_data(cast)},
                {"numbered", !view.map().boards.empty()},
                {"measure", capitalised(name_of(view.theatre->measure))},
                {"armies", story::armies_data(cast)},
                {"cards", brigade_game ? story::quick_reference(cast) : document::List{}},
                {"result_file", "battles/" + battle.id.text + "/result.txt"},
            }),
            {picture}};
}

} // namespace vedette
