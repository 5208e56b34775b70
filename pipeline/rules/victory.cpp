#include "pipeline/rules/victory.hpp"

#include "pipeline/model/score.hpp"
#include "pipeline/rules/aims.hpp"
#include "pipeline/rules/house/fates.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string places_held(const Game& game) {
    std::map<SideKey, std::vector<std::string>> held;
    for (const auto& [place, side] : game.position.holdings) {
        if (contains(game.theatre.victory.hold, place)) {
            held[side].push_back(game.map().name(place));
        }
    }
    std::vector<std::string> clauses;
    clauses.reserve(held.size());
    for (const auto& [side, places] : held) {
        clauses.push_back(fmt::format("the {} side holds {}", game.theatre.side(side).name, list_of(places)));
    }
    return clauses.empty() ? "neither side holds anything that it came for" : list_of(clauses, "while");
}

/// "the British and Spanish sides win by 3 points to 2"
std::string final_score(const Score& score) {
    const auto winner = score.leader();
    if (!winner) {
        return "the score is level, at " + count_of(score.alliances().front().points, "point");
    }
    const Alliance victors = score.with_allies(*winner);
    std::vector<std::string> names;
    std::ranges::transform(victors.sides, std::back_inserter(names),
                           [&](const SideKey& side) { return score.theatre.side(side).name; });
    std::vector<std::string> others;
    for (const Alliance& alliance : score.alliances()) {
        if (!contains(alliance.sides, *winner)) {
            others.push_back(with_commas(alliance.points));
        }
    }
    return fmt::format("the {} {} {} {}{}", list_of(names), names.size() == 1 ? "side wins" : "sides win",
                       others.empty() ? "with" : "by", count_of(victors.points, "point"),
                       others.empty() ? "" : " to " + list_of(others));
}

/// ". The French side has 3 for places and 1 for losses inflicted", for each alliance that has any.
std::string sources_of_points(const Score& score) {
    const std::map<Place, SideKey> no_places;
    std::string text;
    for (const Alliance& alliance : score.alliances()) {
        std::vector<std::string> names;
        long for_places = 0;
        long for_battles = 0;
        for (const SideKey& side : alliance.sides) {
            const Laurels* won = find_in(score.laurels, side);
            names.push_back(score.theatre.side(side).name);
            for_places +=
                score.of_side(side) - Score{score.theatre, score.relations, no_places, score.laurels}.of_side(side);
            for_battles += won != nullptr ? long{won->battles_won} * score.theatre.victory.battle_points : 0;
        }
        std::vector<std::string> parts;
        for (const auto& [points, what] : {std::pair(for_places, "places"), std::pair(for_battles, "battles won"),
                                           std::pair(alliance.points - for_places - for_battles, "losses inflicted")}) {
            if (points > 0) {
                parts.push_back(fmt::format("{} for {}", with_commas(points), what));
            }
        }
        if (!parts.empty()) {
            text += fmt::format(". The {} {} {}", list_of(names), names.size() == 1 ? "side has" : "sides have",
                                list_of(parts));
        }
    }
    return text;
}

void judge_by_points(const Game& game) {
    if (!last_day_is_over(game)) {
        return;
    }
    const Position& position = game.position;
    const Score score{game.theatre, position.relations, position.holdings, position.laurels};
    std::string reason = "At the close of the last day ";
    if (!score.is_in_points()) {
        reason += places_held(game);
    } else if (std::ranges::none_of(game.theatre.victory.hold,
                                    [&](Place place) { return position.holdings.contains(place); })) {
        reason += final_score(score);
    } else {
        reason += places_held(game) + ". " + capitalised(final_score(score));
    }
    reason += position.laurels.empty() ? "" : sources_of_points(score);
    end_campaign(game, score.leader(), reason + '.');
}

} // namespace

void judge(const Game& game) {
    const bool battles_are_open =
        std::ranges::any_of(game.position.battles, [](const Battle& battle) { return !battle.result; });
    if (game.position.verdict || battles_are_open) {
        return;
    }
    judge_fates(game);
    if (game.position.verdict) {
        return;
    }
    switch (game.settings.get(setting::victory)) {
    case VictoryPart::aims:
        judge_by_aims(game);
        if (!game.position.verdict) {
            judge_by_points(game);
        }
        break;
    case VictoryPart::hold_places: judge_by_points(game); break;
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
