// Large armies and long campaigns, through the real program. docs/speed.md has the targets and the figures.

#include "tests/bench/large_campaign.hpp"
#include "tests/bench/timing.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace vedette::bench {
namespace {

void play_large(const LargeCampaign& campaign, const kit::Folder& folder, int days) {
    campaign.write(folder);
    cost_of_vedette({"day", folder.text(), "--no-render", "--days", std::to_string(days)});
}

double journal_kilobytes(const kit::Folder& folder) {
    std::uintmax_t bytes = 0;
    for (const Path& file : files_beneath(folder.path() / "journal")) {
        bytes += std::filesystem::file_size(file);
    }
    return static_cast<double>(bytes) / 1000;
}

/// Day 4 is the heaviest kind: every corps has a new order to be read and a new route to be found.
void ten_times_the_corps(benchmark::State& state) {
    const kit::Folder small;
    const kit::Folder large;
    play_large({}, small, 3);
    play_large({.corps = 3600, .across = 316}, large, 3);
    while (state.KeepRunning()) {
        const auto costs = medians_of(
            9, {[&] { return cost_of_next_day(small.path()); }, [&] { return cost_of_next_day(large.path()); }});
        state.counters["seconds_for_360"] = costs[0].seconds;
        state.counters["seconds_for_3600"] = costs[1].seconds;
        state.counters["times_the_time"] = costs[1].seconds / costs[0].seconds;
        state.counters["megabytes_for_360"] = costs[0].megabytes;
        state.counters["times_the_memory"] = costs[1].megabytes / costs[0].megabytes;
    }
    state.SetLabel("targets: 0.25 s, and 12 times");
}
BENCHMARK(ten_times_the_corps)->Iterations(1)->Unit(benchmark::kSecond);

void twenty_house_rules(benchmark::State& state) {
    const kit::Folder plain;
    const kit::Folder ruled;
    play_large({}, plain, 3);
    play_large({.house_rules = read_file(data_folder() / "tests/bench/twenty_rules.xml")}, ruled, 3);
    while (state.KeepRunning()) {
        const auto costs = medians_of(
            15, {[&] { return cost_of_next_day(plain.path()); }, [&] { return cost_of_next_day(ruled.path()); }});
        state.counters["seconds_without"] = costs[0].seconds;
        state.counters["seconds_with"] = costs[1].seconds;
        state.counters["times_the_time"] = costs[1].seconds / costs[0].seconds;
        state.counters["times_the_journal"] = journal_kilobytes(ruled) / journal_kilobytes(plain);
    }
    state.SetLabel("target: 1.25 times");
}
BENCHMARK(twenty_house_rules)->Iterations(1)->Unit(benchmark::kSecond);

/// Day 900 also writes a checkpoint, which day 10 does not.
void day_900_against_day_10(benchmark::State& state) {
    const LargeCampaign campaign{.days = 900, .staggered = true};
    const kit::Folder young;
    const kit::Folder old;
    play_large(campaign, young, 9);
    play_large(campaign, old, 899);
    while (state.KeepRunning()) {
        const auto costs = medians_of(
            15, {[&] { return cost_of_next_day(young.path()); }, [&] { return cost_of_next_day(old.path()); }});
        state.counters["seconds_on_day_10"] = costs[0].seconds;
        state.counters["seconds_on_day_900"] = costs[1].seconds;
        state.counters["times_the_time"] = costs[1].seconds / costs[0].seconds;
        state.counters["journal_kilobytes_a_day"] = (journal_kilobytes(old) - journal_kilobytes(young)) / (899 - 9);
    }
    state.SetLabel("targets: 1.2 times, and 300 KB");
}
BENCHMARK(day_900_against_day_10)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace vedette::bench
