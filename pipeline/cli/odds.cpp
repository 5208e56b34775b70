#include "pipeline/app/json.hpp"
#include "pipeline/cli/columns.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace vedette {
namespace {

constexpr int most_games = 1'000'000;

void tell_odds(const app::BattleOdds& battle, bool river) {
    const Odds& odds = battle.odds;
    const auto chance = [](double share) { return fmt::format("{:5.1f}%", 100 * share); };
    const auto loss = [&](const Prospects& side) {
        const Measure measure = battle.measure;
        const std::string lost = measure == Measure::men
                                     ? strength_text(static_cast<int>(std::lround(side.mean_loss())), measure)
                                     : fmt::format("{:.1f} {}", side.mean_loss(), name_of(measure));
        return fmt::format("and loses {} on average, win or lose", lost);
    };
    say(fmt::format("{} attacking {}{}:", battle.attackers, battle.defenders, river ? ", across a river" : ""));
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
    say(battle.method);
}

Exit run_odds(const Arguments& arguments) {
    const std::optional<Path> chart = arguments.text("--chart");
    const app::OddsRequest request{arguments.text("ATTACKER").value(), arguments.text("DEFENDER").value(),
                                   arguments.has("--river"),
                                   arguments.number("--games").value_or(app::OddsRequest{}.games), chart};
    if (request.games > most_games) {
        throw WrongUsage(fmt::format("--games can be at most {}.", most_games));
    }
    if (chart && fold(chart->extension().string()) != ".png" && fold(chart->extension().string()) != ".svg") {
        throw WrongUsage("The name of the chart's file must end in .png or .svg, as in --chart odds.png.");
    }
    app::Workspace workspace = arguments.workspace();
    const app::BattleOdds odds = app::battle_odds(workspace, request, terminal_job());
    if (arguments.has("--json")) {
        say(app::json_of(odds));
        return Exit::done;
    }
    tell_odds(odds, request.river);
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
