#include "pipeline/rules/movement/planning.hpp"

#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

/// By the first of the filters that leaves a way worth taking. Nothing if the direct way is as good.
std::optional<std::vector<Step>> way_round(const Ways& ways, const std::vector<Step>& direct, const Pace& pace,
                                           int detour, std::span<const StepFilter> filters) {
    const Geometry& geometry = *ways.map().geometry;
    const Place from = direct.front().from;
    const Place goal = direct.back().to;
    const int longest = static_cast<int>(direct.size()) + detour;
    for (const StepFilter& clear : filters) {
        if (std::ranges::all_of(direct, clear)) {
            break;
        }
        auto round = ways.route(from, goal, pace, [&](const Step& step) {
            return geometry.distance(from, step.to) + geometry.distance(step.to, goal) <= longest && clear(step);
        });
        if (round && std::ssize(*round) <= longest) {
            return round;
        }
    }
    return std::nullopt;
}

} // namespace

KnownEnemies::KnownEnemies(std::span<const Place> places, const Geometry& geometry, int range,
                           std::vector<Place> garrisons)
    : garrisons_(std::move(garrisons)) {
    for (const Place enemy : places) {
        for (const Place place : geometry.within(enemy, range)) {
            near_[place.number].push_back(enemy);
        }
    }
}

std::span<const Place> KnownEnemies::near(Place place) const {
    const auto* found = find_in(near_, place.number);
    return found != nullptr ? std::span(*found) : std::span<const Place>();
}

bool KnownEnemies::at(Place place) const {
    return contains(near(place), place);
}

bool KnownEnemies::garrison_at(Place place) const {
    return contains(garrisons_, place);
}

std::span<const Step> first_bound(std::span<const Step> route, const RoomAt& room) {
    std::size_t count = 1;
    while (count < route.size() && room(route[count - 1].to) == Room::to_pass) {
        ++count;
    }
    return route.first(count);
}

bool can_pass_along(std::span<const Step> route, const Pace& pace, const RoomAt& room,
                    const std::function<bool(Place)>& may_end) {
    while (!route.empty()) {
        const std::span<const Step> bound = first_bound(route, room);
        const Place end = bound.back().to;
        if (bound.size() > 1 &&
            (room(end) != Room::enough || !may_end(end) || pace.days_for({bound.begin(), bound.end()}) > 1)) {
            return false;
        }
        route = route.subspan(bound.size());
    }
    return true;
}

std::optional<Place> Outlook::enemy_barring(std::optional<Place> from, Place to) const {
    if (enemies.garrison_at(to)) {
        return to;
    }
    const Geometry& geometry = *ways.map().geometry;
    for (const Place enemy : enemies.near(to)) {
        const int distance = geometry.distance(to, enemy);
        const bool nearer = !from || distance < geometry.distance(*from, enemy);
        if ((caution != Caution::none && distance == 0) ||
            (caution == Caution::not_beside && distance == 1 && nearer) || (caution == Caution::keep_away && nearer)) {
            return enemy;
        }
    }
    return std::nullopt;
}

bool Outlook::battle_bars(std::optional<Place> from, Place to) const {
    if (!battlefields.contains(to)) {
        return false;
    }
    // One who finds himself on the field may still make his way off it.
    return !from || !battlefields.contains(*from) || enemies.at(to);
}

std::vector<Step> Itinerary::next_steps(const Outlook& outlook, Place from, Place goal, const Pace& pace, int detour) {
    if (direct_) {
        direct_->erase(direct_->begin(), std::ranges::find(*direct_, from, &Step::from));
    }
    const auto is_legal = [&](const Step& step) { return outlook.ways.is_legal(step, pace); };
    if (goal_ != goal || (direct_ && (direct_->empty() || !std::ranges::all_of(*direct_, is_legal)))) {
        goal_ = goal;
        direct_ = outlook.ways.route(from, goal, pace);
    }
    if (!direct_ || direct_->empty()) {
        return {};
    }

    bool may_pass = true;
    const auto past_friends = [&](const Step& step) {
        const Room room = step.to == goal ? Room::enough : outlook.room(step.to);
        return room == Room::enough || (room == Room::to_pass && may_pass);
    };
    const auto past_enemies = [&](const Step& step) {
        const bool is_its_object = step.to == goal && (outlook.enemies.garrison_at(goal) || outlook.closes);
        return is_its_object ||
               (!outlook.battle_bars(step.from, step.to) && !outlook.enemy_barring(step.from, step.to));
    };
    const auto past_all = [&](const Step& step) { return past_friends(step) && past_enemies(step); };
    const std::array filters{StepFilter(past_all), StepFilter(past_enemies), StepFilter(past_friends)};
    const auto has_no_enemy = [&](Place place) {
        return !outlook.enemies.at(place) && !outlook.enemies.garrison_at(place);
    };
    const auto round = way_round(outlook.ways, *direct_, pace, detour, filters);
    if (const std::vector<Step>& way = round ? *round : *direct_;
        can_pass_along(way, pace, outlook.room, has_no_enemy)) {
        const std::span<const Step> bound = first_bound(way, outlook.room);
        return {bound.begin(), bound.end()};
    }
    may_pass = false;
    return {way_round(outlook.ways, *direct_, pace, detour, filters).value_or(*direct_).front()};
}

std::optional<Place> best_entry(const Outlook& outlook, std::span<const Place> entry, std::optional<Place> goal) {
    std::vector<Place> clear;
    std::ranges::copy_if(entry, std::back_inserter(clear), [&](Place place) {
        return outlook.room(place) == Room::enough && !outlook.battle_bars({}, place);
    });
    const std::span<const Place> choices = clear.empty() ? entry : clear;
    if (!goal) {
        const auto roads = [&](Place place) {
            return std::ranges::count_if(outlook.ways.steps_from(place),
                                         [](const Step& step) { return step.link.main_road; });
        };
        return choices.empty() ? std::nullopt : std::optional(*std::ranges::max_element(choices, {}, roads));
    }
    const auto back = outlook.ways.nearest(*goal, choices);
    if (!back) {
        return std::nullopt;
    }
    // Of all the ways in that are as short, the one with most road, and then the most direct.
    const Geometry& geometry = *outlook.ways.map().geometry;
    const auto merit = [&](Place place) {
        const auto way =
            geometry.distance(place, *goal) <= std::ssize(*back) ? outlook.ways.route(place, *goal) : std::nullopt;
        const auto off_road = way ? std::ranges::count_if(*way, [](const Step& step) { return !step.link.road; }) : 0;
        return std::tuple(way ? way->size() : back->size() + 1, off_road,
                          distance_squared(geometry.centre(place), geometry.centre(*goal)));
    };
    return std::ranges::min(choices, {}, merit);
}

Link link_on_to(const Ways& ways, Place place) {
    Link link{.road = std::ranges::any_of(ways.steps_from(place), [](const Step& step) { return step.link.road; })};
    for (const Place beside : ways.map().geometry->neighbours(place)) {
        if (const auto inward = ways.link(beside, place)) {
            link.ground = inward->ground;
            break;
        }
    }
    return link;
}

} // namespace vedette
