#include "pipeline/dice/dice.hpp"
#include "pipeline/routes/supply_route.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <set>

namespace vedette {
namespace {

constexpr int towns_in_graph = 14;

struct RandomGraph {
    std::string xml;
    std::vector<std::pair<int, int>> roads;
    std::vector<std::pair<int, int>> reaches;
};

/// Towns on a line, so that the river which joins some of them cuts no road. Every road and reach is one step.
RandomGraph random_graph(Dice& dice) {
    RandomGraph graph;
    for (int town = 0; town < towns_in_graph; ++town) {
        graph.xml += fmt::format(R"(<town name="Town{}" x="{}" y="0"/>)", town, town);
    }
    std::string river = "Town0";
    for (int town = 1, last = 2 + dice.below(8); town <= last; ++town) {
        river += fmt::format(", Town{}", town);
        graph.reaches.emplace_back(town - 1, town);
    }
    std::set<std::pair<int, int>> roads;
    while (roads.size() < 14) {
        const int from = dice.below(towns_in_graph - 1);
        roads.emplace(from, from + 1 + dice.below(towns_in_graph - 1 - from));
    }
    for (const auto& [from, to] : roads) {
        graph.xml += fmt::format(R"(<road path="Town{}, Town{}" miles="5"/>)", from, to);
        graph.roads.emplace_back(from, to);
    }
    graph.xml += fmt::format(R"(<river name="River" navigable="yes" path="{}"/>)", river);
    return graph;
}

/// Goes over every link as many times as there are steps.
std::map<int, int> spread(std::map<int, int> reached, const std::vector<std::pair<int, int>>& links, int steps,
                          const std::set<int>& enemy) {
    for (int step = 1; step <= steps; ++step) {
        const std::map<int, int> before = reached;
        for (const auto& [one, other] : links) {
            for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
                if (before.contains(from) && !enemy.contains(to)) {
                    reached.emplace(to, step);
                }
            }
        }
    }
    return reached;
}

std::map<int, int> plain_reach(const RandomGraph& graph, int depot, SupplyRange range, const std::set<int>& enemy) {
    if (enemy.contains(depot)) {
        return {};
    }
    std::map<int, int> landings = spread({{depot, 0}}, graph.reaches, range.by_water, enemy);
    for (auto& [town, steps] : landings) {
        steps = 0;
    }
    return spread(landings, graph.roads, range.overland, enemy);
}

TEST(SupplyReach, EqualsAPlainSearchOnRandomGraphs) {
    std::size_t places_fed = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice("supply reach", seed, "");
        const RandomGraph graph = random_graph(dice);
        const kit::Sandbox game(fmt::format(
            R"(<campaign name="Graph" start="1813-05-01" seed="graph"><map grid="none">{}</map><side name="Blue"/><side name="Red"/></campaign>)",
            graph.xml));
        const Ways ways(Network(game.campaign().theatre->map), {});
        const auto number_of = [&](Place place) { return std::stoi(game.map().name(place).substr(4)); };
        const std::set enemy{dice.below(towns_in_graph), dice.below(towns_in_graph)};
        for (int depot = 0; depot < towns_in_graph; ++depot) {
            const SupplyRange range{dice.below(5), dice.below(4)};
            std::map<int, int> found;
            for (const auto& [place, steps] : supply_reach(ways, game.place(fmt::format("Town{}", depot)), range,
                                                           [&](Place at) { return enemy.contains(number_of(at)); })) {
                found.emplace(number_of(place), steps);
            }
            ASSERT_EQ(found, plain_reach(graph, depot, range, enemy)) << "seed " << seed << ", depot " << depot;
            places_fed += found.size();
        }
    }
    EXPECT_GT(places_fed, 1500U);
}

} // namespace

} // namespace vedette
