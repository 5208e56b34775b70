// Ten times as much of one thing, through the real program.

#include "tests/bench/timing.hpp"
#include "tests/kit/kit.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cmath>

namespace vedette::bench {
namespace {

std::string campaign_of(std::string_view rules, int across, const std::string& towns, const std::string& sides) {
    return fmt::format(R"(<campaign name="Growth" start="1813-05-01" seed="growth">{}
<map grid="square" columns="{}" rows="{}">{}</map>{}</campaign>)",
                       rules, across, across, towns, sides);
}

std::string square(int column, int row) {
    return fmt::format("{}{}{}", column < 26 ? "" : std::string(1, static_cast<char>('A' + (column / 26) - 1)),
                       static_cast<char>('A' + (column % 26)), row + 1);
}

int across_for(int corps) {
    return static_cast<int>(std::sqrt(22.5 * corps));
}

/// Two sides, each scattered over its half of the map. `more` gives what else a side has for each corps.
std::string sides_of(int corps, int brigade, const std::string& once, const std::function<std::string(int)>& more) {
    const int across = across_for(corps);
    std::string sides;
    for (const int side : {0, 1}) {
        sides += fmt::format("<side name=\"Side {}\">{}", side, once);
        for (int index = 0; index < corps / 2; ++index) {
            const int number = (side * corps) + index + 1;
            sides += fmt::format(
                R"(<formation name="{0} Corps" at="{1}"><infantry strength="{2}"/><infantry strength="{2}"/></formation>{3})",
                number,
                square((side * ((across / 2) + 2)) + (index * 7 % ((across / 2) - 2)), index * across * 2 / corps),
                brigade, more(number));
        }
        sides += "</side>\n";
    }
    return sides;
}

void compare(benchmark::State& state, const std::string& small, const std::string& large,
             const std::function<Cost(const Path&)>& cost_in) {
    const kit::Folder one;
    const kit::Folder other;
    one.write("campaign.xml", small);
    other.write("campaign.xml", large);
    while (state.KeepRunning()) {
        const auto costs = medians_of(5, {[&] { return cost_in(one.text()); }, [&] { return cost_in(other.text()); }});
        state.counters["processor_seconds_small"] = costs[0].processor_seconds;
        state.counters["processor_seconds_large"] = costs[1].processor_seconds;
        state.counters["times_the_time"] = costs[1].processor_seconds / costs[0].processor_seconds;
    }
}

Cost cost_of_check(const Path& campaign) {
    return cost_of(
        {"sh", "-c", R"(exec "$0" check "$1" 2>/dev/null)", kit::vedette_program().string(), campaign.string()});
}

std::string nothing_more(int /*number*/) {
    return "";
}

std::string player_of(int number) {
    return fmt::format(R"(<player name="Player {0}" email="p{0}@example.org" commands="{0} Corps"/>)", number);
}

void ten_times_the_stand_ins(benchmark::State& state, std::string_view base, int brigade) {
    const auto campaign = [&](int corps) {
        return campaign_of(fmt::format(R"(<rules base="{}"></rules>)", base), across_for(corps), "",
                           sides_of(corps, brigade, "<stand-in/>", nothing_more));
    };
    compare(state, campaign(50), campaign(500), cost_of_next_day);
    state.SetLabel("target: 15 times, and 3 s");
}
BENCHMARK_CAPTURE(ten_times_the_stand_ins, 1813, "1813", 4000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(ten_times_the_stand_ins, hundred_minutes, "hundred-minutes", 4)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

void ten_times_the_players(benchmark::State& state) {
    const auto campaign = [](int corps) {
        return campaign_of(R"(<rules base="1813"><set name="fog" value="commander"/></rules>)", across_for(corps), "",
                           sides_of(corps, 4000, "", player_of));
    };
    compare(state, campaign(200), campaign(2000), cost_of_check);
    state.SetLabel("target: 15 times");
}
BENCHMARK(ten_times_the_players)->Iterations(1)->Unit(benchmark::kSecond);

void a_map_with_an_emoji(benchmark::State& state) {
    const auto campaign = [](std::string_view town) {
        return campaign_of(R"(<rules base="1813"/>)", across_for(8), fmt::format(R"(<town name="{}" at="E4"/>)", town),
                           sides_of(8, 4000, "", nothing_more));
    };
    const kit::Folder out;
    compare(state, campaign("Dessau"), campaign("Dessau 🏰"), [&](const Path& folder) {
        return cost_of_vedette({"day", folder.string(), "--preview", "--out", out.text()});
    });
    state.SetLabel("target: 2 times");
}
BENCHMARK(a_map_with_an_emoji)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace vedette::bench
