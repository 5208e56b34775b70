#include "pipeline/analysis/odds/odds.hpp"

#include "pipeline/cli/columns.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/json.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/chart/odds_chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace vedette {
namespace {

constexpr int most_games = 1'000'000;

/// "4 French Corps and 5 French Corps, with Davout"
std::string army_called(const std::vector<Combatant>& army) {
    std::vector<std::string> corps;
    std::vector<std::string> chiefs;
    for (const Combatant& each : army) {
        (each.kind == PieceKind::headquarters ? chiefs : corps).push_back(each.name);
    }
    return list_of(corps) + (chiefs.empty() ? "" : " with " + list_of(chiefs));
}

std::string method_of(const Odds& odds) {
    return odds.games == 0
               ? "These odds are exact."
               : fmt::format("{} {}. Each chance is right to within {:.1f} points, 19 times in 20.",
                             odds.attacker.dice ? "There are too many dice to work out exactly, so this is sampled from"
                                                : "From",
                             count_of(odds.games, "game"), 100 * odds.margin_of_error());
}

void write_chart(const Path& file, const View& view, const Matching& matching, const Odds& odds) {
    const auto contender = [&](const std::vector<Combatant>& army, const Prospects& prospects) {
        return chart::Contender{army_called(army), view.theatre->side(army[0].side).colour, prospects.wins,
                                prospects.losses};
    };
    const chart::OddsChart chart{
        fmt::format("The odds of an attack by {} on {}", nation_of(view, matching.attackers[0].side).name,
                    nation_of(view, matching.defenders[0].side).name),
        (matching.river ? "Across a river. " : "") + method_of(odds),
        {contender(matching.attackers, odds.attacker), contender(matching.defenders, odds.defender)},
        odds.draw,
        std::string(name_of(view.theatre->measure)),
        with_commas};
    write_file(file, fold(file.extension().string()) == ".svg" ? chart::svg_of(chart) : chart::png_of(chart));
}

Json odds_json(const Odds& odds) {
    Json json{{"attacker_wins", odds.attacker.wins},
              {"draw", odds.draw},
              {"defender_wins", odds.defender.wins},
              {"attacker_mean_loss", odds.attacker.mean_loss()},
              {"defender_mean_loss", odds.defender.mean_loss()},
              {"exact", odds.games == 0},
              {"games", odds.games},
              {"margin_of_error", odds.margin_of_error()}};
    for (const auto& [role, side] : {std::pair("attacker", &odds.attacker), std::pair("defender", &odds.defender)}) {
        if (side->dice) {
            json[fmt::format("{}_dice", role)] = *side->dice;
        }
        if (side->loses_commander) {
            json[fmt::format("{}_commander_risk", role)] = *side->loses_commander;
        }
    }
    return json;
}

void tell_odds(const View& view, const Matching& matching, const Odds& odds) {
    const auto chance = [](double share) { return fmt::format("{:5.1f}%", 100 * share); };
    const auto loss = [&](const Prospects& side) {
        const Measure measure = view.theatre->measure;
        const std::string lost = measure == Measure::men
                                     ? strength_text(static_cast<int>(std::lround(side.mean_loss())), measure)
                                     : fmt::format("{:.1f} {}", side.mean_loss(), name_of(measure));
        return fmt::format("and loses {} on average, win or lose", lost);
    };
    say(fmt::format("{} attacking {}{}:", army_called(matching.attackers), army_called(matching.defenders),
                    matching.river ? ", across a river" : ""));
    say_in_columns({{"The attacker wins", chance(odds.attacker.wins), loss(odds.attacker)},
                    {"A draw", chance(odds.draw)},
                    {"The defender wins", chance(odds.defender.wins), loss(odds.defender)}});
    for (const auto& [role, side] : {std::pair("attacker", &odds.attacker), std::pair("defender", &odds.defender)}) {
        if (side->dice) {
            say(fmt::format("The {} throws {}{}.", role, count_of(*side->dice, "die", "dice"),
                            side->loses_commander ? fmt::format(", and has a {:.1f}% chance of losing a commander",
                                                                100 * *side->loses_commander)
                                                  : ""));
        }
    }
    say(method_of(odds));
}

Exit run_odds(const Arguments& arguments) {
    const Sampling sampling{arguments.number("--games").value_or(Sampling{}.games)};
    if (sampling.games > most_games) {
        throw WrongUsage(fmt::format("--games can be at most {}.", most_games));
    }
    const std::optional<Path> chart = arguments.text("--chart");
    if (chart && fold(chart->extension().string()) != ".png" && fold(chart->extension().string()) != ".svg") {
        throw WrongUsage("The name of the chart's file must end in .png or .svg, as in --chart odds.png.");
    }
    Diagnostics warnings;
    const View view = OrderPhase::open(arguments.folder(), warnings).view(Audience::umpire());
    const Matching matching = matching_named(view, arguments.text("ATTACKER").value(),
                                             arguments.text("DEFENDER").value(), arguments.has("--river"));
    const Odds odds = odds_of(matching, view.settings, sampling);
    if (chart) {
        write_chart(std::filesystem::absolute(*chart), view, matching, odds);
    }
    if (arguments.has("--json")) {
        say_json(odds_json(odds));
        return Exit::done;
    }
    tell_odds(view, matching, odds);
    say(chart ? fmt::format("Next, open the chart: {}", chart->string())
              : "Next, to see the spread of losses, add --chart odds.png");
    return Exit::done;
}

} // namespace

Command odds_command() {
    return {
        "odds",
        "Show how a battle between some formations would be likely to go, wherever they stand",
        {R"(vedette odds my-campaign "1 Prussian Corps, 2 Prussian Corps" "4 French Corps" --river)"},
        {folder_option(),
         {"ATTACKER", Takes::text, "A formation, or several with commas between"},
         {"DEFENDER", Takes::text, "Likewise"},
         {"--river", Takes::nothing, "The attacker has a river to cross"},
         {"--games", Takes::number, "Play this many games, where the odds cannot be worked out exactly", "N", false, 1},
         {"--chart", Takes::text, "Draw the odds, as a .png or an .svg", "FILE"},
         {"--json", Takes::nothing, "For a program to read"}},
        run_odds};
}

} // namespace vedette
