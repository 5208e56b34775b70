#include "pipeline/app/battle_odds.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/reports/words/battle_camps.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/chart/odds_chart.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

std::string army_called(const std::vector<Combatant>& army) {
    std::vector<std::string> corps;
    std::vector<std::string> chiefs;
    for (const Combatant& each : army) {
        (each.kind == PieceKind::headquarters ? chiefs : corps).push_back(each.name);
    }
    return list_of(corps) + (chiefs.empty() ? "" : " with " + list_of(chiefs));
}

std::string method_of(const Odds& odds) {
    return odds.games == 0 ? "These odds are exact."
                           : fmt::format("{} {}. Each chance is right to within {:.1f} points, 19 times in 20.",
                                         odds.attacker.dice || !odds.table.empty()
                                             ? "There are too many dice to work out exactly, so this is sampled from"
                                             : "From",
                                         count_of(odds.games, "game"), 100 * odds.margin_of_error());
}

void write_chart(const Path& file, const View& view, const Matching& matching, const Odds& odds) {
    const auto contender = [&](const std::vector<Combatant>& army, const Prospects& prospects) {
        return chart::Contender{army_called(army), view.theatre->side(army[0].side).colour, prospects.wins,
                                prospects.losses};
    };
    const chart::OddsChart chart{
        fmt::format("The odds of an attack by {} on {}", nations_in(view, matching.attackers).name,
                    nations_in(view, matching.defenders).name),
        (matching.river ? "Across a river. " : "") + method_of(odds),
        {contender(matching.attackers, odds.attacker), contender(matching.defenders, odds.defender)},
        odds.draw,
        std::string(name_of(view.theatre->measure)),
        with_commas};
    write_file(file, fold(file.extension().string()) == ".svg" ? chart::svg_of(chart) : chart::png_of(chart));
}

} // namespace

BattleOdds battle_odds(Workspace& workspace, const OddsRequest& request, const Job& job) {
    Diagnostics told_by_check;
    const View view = Turn(workspace, Need::read, job).order_phase(told_by_check).view(Audience::umpire());
    const Matching matching = matching_named(view, request.attackers, request.defenders, request.river);
    const Odds odds = odds_of(matching, view, {.games = request.games, .job = job});
    if (request.chart) {
        write_chart(std::filesystem::absolute(*request.chart), view, matching, odds);
    }
    return {army_called(matching.attackers), army_called(matching.defenders), odds, view.theatre->measure,
            method_of(odds) + (odds.premises.empty() ? "" : ' ' + odds.premises)};
}

} // namespace vedette::app
