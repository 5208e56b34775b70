// Large maps, imported by the real program.

#include "tests/bench/timing.hpp"
#include "tests/kit/kit.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cmath>
#include <random>
#include <string>

namespace vedette::bench {
namespace {

Cost cost_of_import(const std::string& name, const std::string& text) {
    const kit::Folder home;
    home.write(name, text);
    return cost_of({"sh", "-c", R"(exec "$0" import "$1/made" "$1/$2" --guess-roads 2>/dev/null)",
                    kit::vedette_program().string(), home.text(), name});
}

/// Ten miles apart on average.
std::string scattered_towns(int count) {
    std::mt19937 random(1);
    const auto miles = [&] { return static_cast<double>(random() % 100'000) * std::sqrt(count) / 10'000; };
    std::string sheet = "Town,X,Y\n";
    for (int number = 0; number < count; ++number) {
        const double x = miles();
        sheet += fmt::format("Town {},{:.2f},{:.2f}\n", number, x, miles());
    }
    return sheet;
}

/// Of each twenty features one is a town, one a road to the next town and one a piece of coast or river. The rest
/// are bus stops.
std::string surveyed_country(int count) {
    const int across = static_cast<int>(std::sqrt(count / 20));
    std::string text = R"({"type":"FeatureCollection","features":[)";
    for (int number = 0; number < count; ++number) {
        const int row = number / 20 / across;
        const double x = 0.15 * (number / 20 % across);
        const double y = 0.15 * row;
        std::string properties = fmt::format(R"("name":"Place {}",{})", number,
                                             number % 20 == 0 ? R"("place":"town")" : R"("highway":"bus_stop")");
        std::string geometry = fmt::format(R"("Point","coordinates":[{:.3f},{:.3f}])", x, y);
        if (number % 20 == 1) {
            properties = R"("highway":"primary")";
            geometry =
                fmt::format(R"("LineString","coordinates":[[{0:.3f},{1:.3f}],[{2:.3f},{1:.3f}]])", x, y, x + 0.15);
        } else if (number % 20 == 2) {
            properties = row % 2 == 0 ? R"("natural":"coastline")" : R"("waterway":"river")";
            geometry = fmt::format(R"("LineString","coordinates":[[{0:.3f},{1:.3f}],[{2:.3f},{1:.3f}]])", x, y + 0.07,
                                   x + 0.05);
        }
        text += fmt::format(R"({}{{"type":"Feature","properties":{{{}}},"geometry":{{"type":{}}}}})",
                            number == 0 ? "" : ",", properties, geometry);
    }
    return text + "]}";
}

void ten_times_the_towns(benchmark::State& state) {
    while (state.KeepRunning()) {
        const auto costs = medians_of(3, {[] { return cost_of_import("towns.csv", scattered_towns(500)); },
                                          [] { return cost_of_import("towns.csv", scattered_towns(5000)); }});
        state.counters["processor_seconds_for_500"] = costs[0].processor_seconds;
        state.counters["processor_seconds_for_5000"] = costs[1].processor_seconds;
        state.counters["times_the_time"] = costs[1].processor_seconds / costs[0].processor_seconds;
    }
    state.SetLabel("target: 15 times");
}
BENCHMARK(ten_times_the_towns)->Iterations(1)->Unit(benchmark::kSecond);

void ten_times_the_features(benchmark::State& state) {
    const auto trial = [](int count) {
        return [count] { return cost_of_import("a.geojson", surveyed_country(count)); };
    };
    while (state.KeepRunning()) {
        const auto costs = medians_of(3, {trial(8000), trial(20'000), trial(80'000)});
        state.counters["processor_seconds_for_8000"] = costs[0].processor_seconds;
        state.counters["processor_seconds_for_20000"] = costs[1].processor_seconds;
        state.counters["processor_seconds_for_80000"] = costs[2].processor_seconds;
        state.counters["times_the_time"] = costs[2].processor_seconds / costs[0].processor_seconds;
    }
    state.SetLabel("target: 15 times");
}
BENCHMARK(ten_times_the_features)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace vedette::bench
