// A full postbag, through the real program.

#include "tests/bench/timing.hpp"
#include "tests/kit/kit.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace vedette::bench {
namespace {

/// Files and reads a mailbox in a fresh campaign.
Cost cost_of_mails(int count) {
    const kit::Folder campaign("tests/cases/squares");
    std::string mailbox;
    for (int number = 0; number < count; ++number) {
        mailbox += fmt::format("From x\nFrom: cinc@example.org\nMessage-ID: <{}@example.org>\nSubject: Orders\n"
                               "Date: 3 Oct 2026 19:00 +0200\n\n4 corps to E{}\n\n",
                               number, 1 + (number % 9));
    }
    const kit::Folder home;
    home.write("post.mbox", mailbox);
    return cost_of({"sh", "-c", R"(exec "$0" orders "$1" "$2/post.mbox" --out "$2" 2>/dev/null)",
                    kit::vedette_program().string(), campaign.text(), home.text()});
}

void ten_times_the_mails(benchmark::State& state) {
    while (state.KeepRunning()) {
        const auto costs = medians_of(3, {[] { return cost_of_mails(300); }, [] { return cost_of_mails(3000); }});
        state.counters["processor_seconds_for_300"] = costs[0].processor_seconds;
        state.counters["processor_seconds_for_3000"] = costs[1].processor_seconds;
        state.counters["times_the_time"] = costs[1].processor_seconds / costs[0].processor_seconds;
    }
    state.SetLabel("target: 15 times");
}
BENCHMARK(ten_times_the_mails)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace vedette::bench
