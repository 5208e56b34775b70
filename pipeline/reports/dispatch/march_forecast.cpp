#include "pipeline/reports/dispatch/march_forecast.hpp"

#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/reports/map/expected_way.hpp"
#include "pipeline/reports/map/known_enemies.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/rules_in_force.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/hardship_settings.hpp"
#include "pipeline/rules/movement/planning.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace vedette {
namespace {

MarchForecast march_along(std::vector<Step> steps, const Pace& pace, const View& view, int delay) {
    MarchForecast march{.way = {steps.front().from}, .days = delay + days_of_marching(steps, pace, view.settings)};
    std::ranges::transform(steps, std::back_inserter(march.way), &Step::to);
    while (march.days > 1 && !steps.empty() && (delay > 0 || days_of_marching(steps, pace, view.settings) > 1)) {
        steps.pop_back();
    }
    march.tonight = steps.size();
    return march;
}

/// "it will be at F5 tonight, and reach Magdeburg (H5) on day 2, 2 May 1813"
std::string progress_of(const MarchForecast& march, const std::string& end, const View& view) {
    if (march.days <= 1) {
        return fmt::format("it will reach {} tonight", end);
    }
    const int day = view.clock.day_to_play() + march.days - 1;
    const std::string tonight =
        march.tonight == 0 ? "still be where it is" : "be at " + view.map().full_name(march.way.at(march.tonight));
    return fmt::format("it will {} tonight, and reach {} on day {}, {}", tonight, end, day,
                       long_date(view.theatre->date_of(day)));
}

std::string enemies_beside(const std::vector<Step>& steps, const std::set<Place>& enemies, const Map& map) {
    std::vector<std::string> places;
    for (const Place enemy : enemies) {
        if (std::ranges::any_of(steps, [&](const Step& step) { return map.geometry->distance(step.to, enemy) <= 1; })) {
            places.push_back(map.full_name(enemy));
        }
    }
    return places.empty() ? "" : fmt::format(" The enemy at {} may stop it sooner.", list_of(places));
}

/// The days from the one being ordered for which a ruling or a standing instruction keeps it where it is.
int days_kept_back(const View& view, const Piece& piece) {
    const Proviso* wait = piece.proviso_for(Occasion::setting_out);
    const int first_day = std::max(piece.pending.held_until + 1, wait != nullptr ? wait->day : 0);
    return std::max(0, first_day - view.clock.day_to_play());
}

/// Among the reader's own formations, as they stand now.
const Piece* friend_filling(const View& view, const Piece& piece, Place place) {
    std::vector<const Piece*> there;
    for (const Piece& other : view.pieces) {
        if (other.at == place && view.relations.are_friends(other.side, piece.side)) {
            there.push_back(&other);
        }
    }
    return crowded_out_by(piece, there, view.relations, view.settings);
}

/// Whether it could stand with the friend whom it goes after, so far as the view shows how strong he is.
bool has_room_with(const View& view, const Piece& piece, const PieceKey& target) {
    const Piece* other = view.piece(target);
    return piece.is_headquarters() ||
           (other != nullptr && other->at && view.relations.are_friends(other->side, piece.side) &&
            friend_filling(view, piece, *other->at) == nullptr);
}

/// What else the reader should know of a march that goes as planned.
std::string cautions_for(const View& view, const Piece& piece, const Order& order, Place end) {
    std::string cautions;
    if (const Proviso* wait = piece.proviso_for(Occasion::setting_out); wait != nullptr && wait->awaited) {
        cautions += fmt::format(" But it will not set out before {} is with it.", in_prose(view, *wait->awaited));
    }
    const Piece* other = view.settings.get(setting::stack_most) != 0 ? friend_filling(view, piece, end) : nullptr;
    if (other != nullptr) {
        cautions += fmt::format(" There is no room for it there while {} stays.", in_prose(*other));
    }
    return cautions + (order.verb == Verb::scout ? " As a scout, it will keep its distance from any enemy." : "");
}

} // namespace

MarchForecast march_forecast(const View& view, const Ways& ways, const PieceKey& key, const Order& order) {
    const Piece* piece = view.piece(key);
    const std::optional<Place> seen = order.target ? view.place_of(*order.target) : std::nullopt;
    const std::optional<Place> goal = seen ? seen : order.goal;
    if (piece == nullptr || !piece->at) {
        return {};
    }
    if (order != piece->order && headquarters_out_of_range(view, *piece) != nullptr) {
        return {uses_couriers(view)
                    ? "It is so far from its headquarters that this must go by courier, and may come late."
                    : "It is too far from its headquarters for this to reach it in time for the day's march."};
    }
    if (order.verb == Verb::screen && order.target) {
        return {fmt::format("It will keep a step or two out from {}, towards the nearest enemy that it knows of.",
                            in_prose(view, *order.target))};
    }
    if (!goal || order.verb == Verb::bombard) {
        return {};
    }
    const Map& map = view.map();
    std::vector<Place> stops = order.via;
    stops.push_back(*goal);
    const Pace pace = pace_of(*piece, view.settings);
    std::set<Place> enemies = places_barred_to(view, piece->side);
    std::optional<std::vector<Step>> steps = way_through(ways, *piece->at, stops, pace, enemies);
    if (!steps) {
        return {fmt::format("So far as you know, it has no way to {}.", map.full_name(*goal))};
    }
    const std::string if_it_stays =
        seen ? fmt::format(" That will change if {} moves.", named_in_prose(view, *order.target)) : "";
    if (steps->empty()) {
        return {"It is there already." + if_it_stays};
    }
    const bool is_held = enemies.erase(*goal) > 0;
    const bool fights_for_it = is_held && order.verb == Verb::attack && fights_for_the_place(view.settings);
    const bool stops_short = is_held ? !fights_for_it : seen && !has_room_with(view, *piece, *order.target);
    if (stops_short) {
        steps->pop_back();
    }
    const std::string beside = is_held ? "the enemy at " + map.full_name(*goal) : map.full_name(*goal);
    if (steps->empty()) {
        return {fmt::format("It is next to {} already.{}", beside, if_it_stays)};
    }
    const std::string end =
        fights_for_it ? beside : map.full_name(steps->back().to) + (stops_short ? ", next to " + beside + "," : "");
    const bool marches_late = (order.forced && view.settings.get(setting::forced_steps) > 0) ||
                              order.hours.value_or(Hours::day) != Hours::day;
    MarchForecast march = march_along(*steps, pace, view, days_kept_back(view, *piece));
    march.words =
        fmt::format("If nothing hinders it, {}.{}{}{}{}", progress_of(march, end, view),
                    cautions_for(view, *piece, order, steps->back().to),
                    marches_late ? " That is for a plain day's march, and leaves out any by night." : "",
                    fights_for_the_place(view.settings) ? "" : enemies_beside(*steps, enemies, map), if_it_stays);
    return march;
}

MarchForecast entry_forecast(const View& view, const Ways& ways, const Piece& piece, const Order& order) {
    const std::vector<Place>& entry =
        piece.muster.entry.empty() ? view.theatre->side(piece.side).entry : piece.muster.entry;
    std::vector<Place> stops = order.via;
    if (order.goal) {
        stops.push_back(*order.goal);
    }
    const int delay = std::max(days_kept_back(view, piece), piece.muster.from_day - view.clock.day_to_play());
    if (stops.empty() || delay > 0 || (order.enter && !entry.empty() && !contains(entry, *order.enter))) {
        return {};
    }
    const Pace pace = pace_of(piece, view.settings);
    const Ways its_ways = ways.going_at(pace);
    const KnownEnemies nobody({}, *view.map().geometry, 0);
    const std::set<Place> no_battles;
    const Outlook clear{its_ways, nobody, [](Place /*place*/) { return Room::enough; }, no_battles};
    const std::optional<Place> door = order.enter ? order.enter : best_entry(clear, entry, stops.front());
    auto steps = door ? way_through(ways, *door, stops, pace, places_barred_to(view, piece.side)) : std::nullopt;
    if (!steps) {
        return {};
    }
    steps->insert(steps->begin(), {*door, *door, link_on_to(ways, *door)});
    MarchForecast march = march_along(*steps, pace, view, 0);
    if (march.tonight == 0) { // To come on takes it more than a day.
        return {};
    }
    march.words = fmt::format("It should come on at {}. If nothing hinders it, {}.", view.map().full_name(*door),
                              progress_of(march, view.map().full_name(stops.back()), view));
    march.way.erase(march.way.begin());
    --march.tonight;
    return march;
}

} // namespace vedette
