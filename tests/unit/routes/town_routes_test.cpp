#include "tests/kit/sandbox/random_play.hpp"
#include "tests/kit/sandbox/town_kit.hpp"

namespace vedette {
namespace {

using kit::Sandbox;

Ways ways_of(const Sandbox& game, std::vector<Border> broken = {}) {
    return {Network(game.campaign().theatre->map), game.campaign().rules.on_day(1), std::move(broken)};
}

/// Bellman and Ford: relaxes every step until nothing changes.
std::map<Place, long> least_times(Place from, const std::vector<Step>& steps, const Pace& pace) {
    std::map<Place, long> times{{from, 0}};
    for (bool changed = true; std::exchange(changed, false);) {
        for (const Step& step : steps) {
            if (times.contains(step.from)) {
                const long time = times[step.from] + pace.time_for(step.link);
                const auto [known, is_new] = times.emplace(step.to, time);
                changed = changed || is_new || time < known->second;
                known->second = std::min(known->second, time);
            }
        }
    }
    return times;
}

std::optional<long> time_taken(const std::optional<std::vector<Step>>& route, Place from, Place to, const Pace& pace) {
    if (!route) {
        return std::nullopt;
    }
    long time = 0;
    for (const Step& step : *route) {
        EXPECT_EQ(step.from, std::exchange(from, step.to));
        time += pace.time_for(step.link);
    }
    EXPECT_EQ(from, to);
    return time;
}

TEST(Routes, EqualAPlainSearchOnRandomMapsOfEveryKind) {
    int unreachable = 0;
    for (int seed = 0; seed < 18; ++seed) {
        SCOPED_TRACE(seed);
        const Sandbox game(kit::random_campaign(
            {.grid = std::array{"none", "square", "hex"}.at(static_cast<std::size_t>(seed % 3))}, seed));
        Dice dice("routes", seed, "");
        std::vector<Border> broken = game.map().rivers.at(0).borders;
        std::erase_if(broken, [&](const Border& /*bridge*/) { return dice.roll() > 3; });
        const int closed = 5 + dice.below(5);
        const StepFilter allowed = [&](const Step& step) { return step.to.number % closed != 0; };
        std::vector<Step> legal = survey(game.map());
        std::erase_if(legal, [&](const Step& step) {
            const bool bridged = step.link.road && std::ranges::count(broken, Border::between(step.from, step.to)) == 0;
            return !allowed(step) || step.link.only_by_water || (step.link.river && !bridged);
        });
        const Ways ways = ways_of(game, broken);
        const Pace pace = Pace::steps_a_day({3, 2, 1});
        const Place from{dice.below(game.map().geometry->size())};
        const std::map<Place, long> times = least_times(from, legal, pace);
        for (Place to; to.number < game.map().geometry->size(); ++to.number) {
            EXPECT_EQ(time_taken(ways.route(from, to, pace, allowed), from, to, pace),
                      times.contains(to) ? std::optional(times.at(to)) : std::nullopt);
            unreachable += times.contains(to) ? 0 : 1;
        }
        std::map<Place, int> near;
        for (const auto& [place, steps] : least_times(from, legal, {})) {
            if (steps <= 4) {
                near[place] = static_cast<int>(steps);
            }
        }
        EXPECT_EQ(ways.reach(std::array{from}, 4, allowed), near);
    }
    EXPECT_GT(unreachable, 50);
}

TEST(Routes, DistanceBetweenTownsIsTheFewestStepsByRoadOrRiver) {
    for (int seed = 0; seed < 4; ++seed) {
        const Sandbox game(kit::random_campaign({.grid = "none"}, seed));
        const Geometry& geometry = *game.map().geometry;
        for (Place from{seed}; from.number < geometry.size(); from.number += 17) {
            for (const auto& [to, steps] : least_times(from, survey(game.map()), {})) {
                ASSERT_EQ(geometry.distance(from, to), steps);
            }
        }
    }
}

TEST(Routes, BargesKeepToTheRiverAndTroopsToTheRoads) {
    const Sandbox game(kit::case_text("towns"));
    const Ways ways = ways_of(game);
    const auto steps = [&](Travel travel, std::string_view to) {
        const auto route = ways.travelling(travel).route(game.place("Dresden"), game.place(to));
        return route ? std::ssize(*route) : -1;
    };
    EXPECT_EQ(steps(Travel::by_land, "Torgau"), 23);
    EXPECT_EQ(steps(Travel::by_water, "Torgau"), 10);
    EXPECT_EQ(steps(Travel::by_water, "Bad Düben"), -1);
    EXPECT_EQ(steps(Travel::by_land_or_water, "Bad Düben"), 14);
    EXPECT_EQ(steps(Travel::by_land, "Meißen-Torgau river mile 10"), -1);
}

TEST(Routes, AFordOnAGridIsCrossedWithoutARoadAndBargesFollowTheBanks) {
    const Sandbox game(kit::campaign_on(
        R"(<map columns="4" rows="3"><river navigable="yes" borders="B1|C1 B2|C2 B3|C3"/><ford at="B3|C3"/></map>)"));
    const Ways ways = ways_of(game);
    EXPECT_EQ(ways.route(game.place("B1"), game.place("C1")).value().size(), 5U);
    EXPECT_EQ(ways.travelling(Travel::by_water).route(game.place("B1"), game.place("C3")).value().size(), 2U);
    EXPECT_FALSE(ways.travelling(Travel::by_water).route(game.place("B1"), game.place("A1")));
}

} // namespace
} // namespace vedette
