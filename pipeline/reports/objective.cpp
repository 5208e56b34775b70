#include "pipeline/reports/objective.hpp"

#include "pipeline/reports/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {

std::string objective_of(const Theatre& theatre) {
    const VictoryTerms& terms = theatre.victory;
    std::vector<std::string> places;
    std::ranges::transform(terms.hold, std::back_inserter(places), [&](Place at) { return theatre.map->name(at); });
    const std::string last = terms.last_day ? long_date(theatre.date_of(*terms.last_day)) : "";
    if (places.empty()) {
        return last.empty() ? "" : fmt::format("The campaign runs until {}.", last);
    }
    return fmt::format("Victory goes to the side that holds {}{} {}.", places.size() == 1 ? "" : "more of ",
                       list_of(places), last.empty() ? "at the end" : "at nightfall on " + last);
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
    return paragraph({held.empty() ? "" : sentence(std::string(doubt) + list_of(held)), left});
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
