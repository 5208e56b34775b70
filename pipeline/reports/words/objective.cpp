#include "pipeline/reports/words/objective.hpp"

#include "pipeline/model/score.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string aim_in_words(const Theatre& theatre, const VictoryAim& aim) {
    const Map& map = *theatre.map;
    switch (aim.kind) {
    case AimKind::drive_off: return fmt::format("driving the {} from the map", aim.army);
    case AimKind::break_through:
        return fmt::format("marching {} off the map between {} and {}", strength_text(aim.strength, theatre.measure),
                           map.reference(aim.places.front()), map.reference(aim.places.back()));
    case AimKind::take: break;
    }
    std::vector<std::string> places;
    std::ranges::transform(aim.places, std::back_inserter(places), [&](Place at) { return map.name(at); });
    return "taking " + list_of(places);
}

std::string aims_of(const Theatre& theatre) {
    std::vector<std::string> sentences;
    for (const Side& side : theatre.sides) {
        std::vector<std::string> ways;
        bool needs_line = false;
        for (const VictoryAim& aim : theatre.victory.aims) {
            if (aim.side == side.key) {
                ways.push_back(aim_in_words(theatre, aim));
                needs_line = needs_line || !aim.line_to.empty();
            }
        }
        if (!ways.empty()) {
            sentences.push_back(
                sentence(fmt::format("{} by {}{}", nation_called(side.name).says("win", "wins"), list_of(ways, "or"),
                                     needs_line ? ", so long as a road home is open" : "")));
        }
    }
    return paragraph(sentences);
}

/// "3 points for Lisbon, 1 for Madrid and 2 for each battle won"
std::string points_on_offer(const Theatre& theatre) {
    const VictoryTerms& terms = theatre.victory;
    std::map<int, std::vector<std::string>, std::greater<>> places;
    for (const Place place : terms.hold) {
        places[terms.points_for(place)].push_back(theatre.map->name(place));
    }
    std::vector<std::string> offers;
    const auto offer = [&](int points, const std::string& what) {
        if (points > 0) {
            offers.push_back(
                fmt::format("{} for {}", offers.empty() ? count_of(points, "point") : with_commas(points), what));
        }
    };
    for (const auto& [points, names] : places) {
        offer(points, (names.size() > 1 ? "each of " : "") + list_of(names));
    }
    offer(terms.battle_points, "each battle won");
    offer(terms.loss_points,
          fmt::format("every {} that the enemy loses in battle", strength_text(terms.loss_unit, theatre.measure)));
    return offers.empty() ? "" : clauses_joined(offers);
}

/// "the British and the Spanish have 3 points, and the French 2"
std::string score_in_words(const View& view) {
    const Score score{*view.theatre, view.relations, view.holdings, view.laurels};
    std::vector<std::string> clauses;
    for (const Alliance& alliance : score.is_in_points() ? score.alliances() : std::vector<Alliance>()) {
        std::vector<std::string> names;
        std::ranges::transform(alliance.sides, std::back_inserter(names),
                               [&](const SideKey& side) { return nation_of(view, side).name; });
        const Nation all{list_of(names), names.size() > 1 || nation_of(view, alliance.sides.front()).plural};
        clauses.push_back(clauses.empty() ? all.says("have ", "has ") + count_of(alliance.points, "point")
                                          : all.name + ' ' + with_commas(alliance.points));
    }
    return clauses.empty() ? "" : clauses_joined(clauses);
}

/// How it ends on the last day.
std::string closing_terms(const Theatre& theatre) {
    const VictoryTerms& terms = theatre.victory;
    std::vector<std::string> places;
    std::ranges::transform(terms.hold, std::back_inserter(places), [&](Place at) { return theatre.map->name(at); });
    const std::string last = terms.last_day ? long_date(theatre.date_of(*terms.last_day)) : "";
    if (terms.otherwise && !last.empty()) {
        return fmt::format("Failing that, {} at nightfall on {}.",
                           nation_called(theatre.side(*terms.otherwise).name).says("win", "wins"), last);
    }
    if (terms.battle_points > 0 || terms.loss_points > 0 || !terms.worth.empty()) {
        const std::string offers = points_on_offer(theatre);
        return fmt::format("Victory goes to the side with most points {}{}{}.{}",
                           last.empty() ? "at the end" : "at nightfall on " + last, offers.empty() ? "" : ": ", offers,
                           theatre.sides.size() > 2 ? " Allies pool their points." : "");
    }
    if (places.empty()) {
        return last.empty() ? "" : fmt::format("The campaign runs until {}.", last);
    }
    return fmt::format("Victory goes to the side that holds {}{} {}.", places.size() == 1 ? "" : "more of ",
                       list_of(places), last.empty() ? "at the end" : "at nightfall on " + last);
}

} // namespace

std::string objective_of(const Theatre& theatre) {
    return paragraph({aims_of(theatre), closing_terms(theatre)});
}

std::string standing_of(const View& view) {
    const VictoryTerms& terms = view.theatre->victory;
    if (view.verdict || view.clock.day == 0) {
        return "";
    }
    std::vector<std::string> held;
    for (const Side& side : view.theatre->sides) {
        std::vector<std::string> places;
        for (const Place place : terms.hold) {
            if (const SideKey* holder = find_in(view.holdings, place); holder != nullptr && *holder == side.key) {
                places.push_back(view.map().name(place));
            }
        }
        if (!places.empty()) {
            held.push_back(nation_called(side.name).says("hold ", "holds ") + list_of(places));
        }
    }
    std::string left;
    if (const int days = terms.last_day.value_or(0) - view.clock.day; days > 0) {
        left = days == 1 ? "Tomorrow is the last day."
                         : sentence("the campaign has " + count_in_words(days, "day") + " to run");
    }
    const std::string_view doubt = view.whole ? "" : "so far as is known, ";
    const std::string score = score_in_words(view);
    return paragraph(
        {held.empty() ? "" : sentence(std::string(doubt) + list_of(held)), territory_in_words(view),
         sides_out_in_words(view),
         score.empty() ? "" : sentence((view.whole || terms.hold.empty() ? "" : "on what is known, ") + score), left});
}

std::string verdict_of(const View& view) {
    if (!view.verdict) {
        return "";
    }
    const std::optional<SideKey>& winner = view.verdict->winner;
    return paragraph(
        {winner ? sentence("victory for " + nation_of(view, *winner).name) : "A draw.", view.verdict->reason});
}

} // namespace vedette
