#include "pipeline/rules/victory.hpp"

#include "pipeline/rules/aims.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void judge_by_places_held(const Game& game) {
    if (!last_day_is_over(game)) {
        return;
    }
    std::map<SideKey, std::vector<std::string>> held;
    for (const auto& [place, side] : game.position.holdings) {
        held[side].push_back(game.map().name(place));
    }
    std::vector<std::string> clauses;
    std::size_t most = 0;
    std::optional<SideKey> leader;
    for (const auto& [side, places] : held) {
        clauses.push_back(fmt::format("the {} side holds {}", game.theatre.side(side).name, list_of(places)));
        if (places.size() >= most) {
            leader = places.size() > most ? std::optional(side) : std::nullopt;
            most = places.size();
        }
    }
    const std::string standing =
        clauses.empty() ? "neither side holds anything that it came for" : list_of(clauses, "while");
    end_campaign(game, leader, fmt::format("At the close of the last day {}.", standing));
}

} // namespace

void judge(const Game& game) {
    const bool battles_are_open =
        std::ranges::any_of(game.position.battles, [](const Battle& battle) { return !battle.result; });
    if (game.position.verdict || battles_are_open) {
        return;
    }
    switch (game.settings.get(setting::victory)) {
    case VictoryPart::aims:
        judge_by_aims(game);
        if (!game.position.verdict) {
            judge_by_places_held(game);
        }
        break;
    case VictoryPart::hold_places: judge_by_places_held(game); break;
    }
}

bool last_day_is_over(const Game& game) {
    const auto& last = game.theatre.victory.last_day;
    return last && game.today() >= *last && !game.position.clock.open;
}

void end_campaign(const Game& game, std::optional<SideKey> winner, std::string reason) {
    game.position.verdict = Verdict{std::move(winner), game.today(), std::move(reason)};
    game.record(CampaignEnded{*game.position.verdict}, known_to_all());
}

} // namespace vedette
