// Maps and pages, through the real program. docs/speed.md has the targets and the figures.

#include "tests/bench/timing.hpp"
#include "tests/kit/kit.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace vedette::bench {
namespace {

using Command = std::vector<std::string>;

/// Magdeburg's twelve squares by nine, each with its reference.
std::string bare_grid() {
    std::string graph = "graph { node [shape=box, width=1, height=1, fixedsize=true]\n";
    for (int column = 0; column < 12; ++column) {
        for (int row = 0; row < 9; ++row) {
            graph += fmt::format("{:c}{} [pos=\"{},{}\"]\n", 'A' + column, row + 1, 72 * column, -72 * row);
        }
    }
    return graph + "}\n";
}

Command neato_at_size_of(const Path& picture, const kit::Folder& scratch) {
    const std::string png = read_file(picture);
    const auto pixels = [&](std::size_t at) {
        return 256 * static_cast<unsigned char>(png.at(at)) + static_cast<unsigned char>(png.at(at + 1));
    };
    constexpr double dots_an_inch = 100;
    return {"neato",
            "-n",
            "-Tpng",
            "-Gdpi=100",
            "-Gratio=fill",
            fmt::format("-Gsize={},{}!", pixels(18) / dots_an_inch, pixels(22) / dots_an_inch),
            "-o" + scratch.text() + "/map.png",
            scratch.text() + "/grid.dot"};
}

/// What an umpire would make by hand: one map and one page for each audience.
double seconds_for_plain_tools(const Path& site, int day, const kit::Folder& scratch) {
    double seconds = 0;
    for (const Path& map : files_beneath(site, ".png")) {
        if (map.string().ends_with(fmt::format("/day-{:03}/map.png", day))) {
            seconds += cost_of(neato_at_size_of(map, scratch)).seconds;
            seconds += cost_of({"pandoc", "--quiet", "--standalone", map.parent_path() / "index.md", "-o",
                                scratch.path() / "page.html"})
                           .seconds;
        }
    }
    return seconds;
}

/// As `du` counts them, so that a file with several names counts once.
double megabytes_on_disk(const Path& folder) {
    return std::stod(kit::run_program({"du", "--summarize", "--block-size=1", folder}).out) / 1e6;
}

double largest_of(const std::vector<Path>& files, std::string_view ending = {}) {
    std::uintmax_t largest = 0;
    for (const Path& file : files) {
        largest = std::max(largest, file.string().ends_with(ending) ? std::filesystem::file_size(file) : 0);
    }
    return static_cast<double>(largest);
}

/// A release of Vedette, playing its own copy of a bundled campaign.
class Demo {
public:
    Demo(Path program, const Path& checkout, const std::string& name) : program_(std::move(program)) {
        std::filesystem::copy(checkout / "campaigns" / name, campaign(), std::filesystem::copy_options::recursive);
        cost_of({program_, "render", campaign(), "--out", site()});
    }

    Path campaign() const { return home_.path() / "campaign"; }
    Path site() const { return home_.path() / "out"; }
    double megabytes_of_disk() const { return megabytes_on_disk(home_.path()); }
    /// All its days together, with the most memory of any.
    const Cost& cost() const { return cost_; }

    void play_a_day() {
        const Cost day = cost_of({program_, "day", campaign(), "--auto", "--out", site()});
        cost_ = {cost_.seconds + day.seconds, std::max(cost_.megabytes, day.megabytes),
                 cost_.processor_seconds + day.processor_seconds};
    }

private:
    Path program_;
    kit::Folder home_;
    Cost cost_;
};

/// The dispatches are written from a copy, which leaves the demo as `vedette demo` would.
double largest_dispatch(const Path& campaign) {
    const kit::Folder scratch;
    std::filesystem::copy(campaign, scratch.path() / "campaign", std::filesystem::copy_options::recursive);
    const kit::Ran sent = kit::run_vedette({"send", scratch.path() / "campaign", "--out", scratch.path() / "out"});
    if (sent.status != 0) {
        throw Failure(sent.err);
    }
    return largest_of(files_beneath(scratch.path() / "out", ".eml"));
}

/// Each day is played and rendered by one command of this version, and then by one of 0.1.0.
void a_rendered_day(benchmark::State& state, const std::string& name, int days) {
    const Path first_release = kit::vedette_program().parent_path() / "0.1.0";
    const bool is_magdeburg = name.starts_with("magdeburg");
    const kit::Folder scratch;
    scratch.write("grid.dot", bare_grid());
    while (state.KeepRunning()) {
        Demo ours(kit::vedette_program(), data_folder(), name);
        Demo old(first_release / "build/vedette", first_release, name);
        double plain = 0;
        double dispatch = 0;
        for (int day = 1; day <= days; ++day) {
            ours.play_a_day();
            old.play_a_day();
            plain += is_magdeburg ? seconds_for_plain_tools(ours.site(), day, scratch) : 0;
            dispatch = std::max(dispatch, largest_dispatch(ours.campaign()));
        }
        state.counters["seconds_a_day"] = ours.cost().seconds / days;
        state.counters["seconds_for_0.1.0"] = old.cost().seconds / days;
        state.counters["times_as_fast_as_0.1.0"] = old.cost().seconds / ours.cost().seconds;
        if (is_magdeburg) {
            state.counters["seconds_for_plain_tools"] = plain / days;
            state.counters["times_as_fast_as_plain_tools"] = plain / ours.cost().seconds;
        }
        state.counters["megabytes_of_memory"] = ours.cost().megabytes;
        state.counters["megabytes_of_memory_for_0.1.0"] = old.cost().megabytes;
        state.counters["megabytes_of_disk"] = ours.megabytes_of_disk();
        state.counters["megabytes_of_disk_for_0.1.0"] = old.megabytes_of_disk();
        state.counters["largest_public_map"] = largest_of(files_beneath(ours.site() / "public"), "/map.png");
        state.counters["largest_dispatch"] = dispatch;
    }
    state.SetLabel(
        fmt::format("targets: 3 times, {} MB of disk, a map of 400k, a dispatch of 2M", is_magdeburg ? 55 : 330));
}
BENCHMARK_CAPTURE(a_rendered_day, magdeburg, "magdeburg-1813", 10)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(a_rendered_day, saxony, "saxony-1813", 21)->Iterations(1)->Unit(benchmark::kSecond);

/// Magdeburg, with its eight audiences, played by stand-ins for so many days and then rendered.
class LongCampaign {
public:
    explicit LongCampaign(int days) {
        campaign_.edit("campaign.xml", R"(last-day="10")", R"(last-day="1000")");
        campaign_.edit("french.xml", "</side>", "<stand-in/></side>");
        campaign_.edit("prussian.xml", "</side>", "<stand-in/></side>");
        campaign_.remove("orders");
        cost_of_vedette({"day", campaign_.text(), "--auto", "--no-render", "--days", std::to_string(days)});
        whole_ = render();
    }

    const Cost& whole() const { return whole_; }
    double megabytes_of_disk() const { return megabytes_on_disk(site_.path()); }
    Cost render_another_day() const {
        cost_of_vedette({"day", campaign_.text(), "--auto", "--no-render"});
        return render();
    }

private:
    Cost render() const { return cost_of_vedette({"render", campaign_.text(), "--out", site_.text()}); }

    kit::Folder campaign_{"campaigns/magdeburg-1813"};
    kit::Folder site_;
    Cost whole_;
};

void rendering_day_900_against_day_10(benchmark::State& state) {
    while (state.KeepRunning()) {
        const LongCampaign young(5);
        const LongCampaign old(895);
        const std::vector<Cost> costs =
            medians_of(9, {[&] { return young.render_another_day(); }, [&] { return old.render_another_day(); }});
        state.counters["seconds_for_day_10"] = costs[0].seconds;
        state.counters["seconds_for_day_900"] = costs[1].seconds;
        state.counters["times_the_cost"] = costs[1].seconds / costs[0].seconds;
        state.counters["megabytes_for_day_900"] = costs[1].megabytes;
        state.counters["seconds_for_all"] = old.whole().seconds;
        state.counters["megabytes_for_all"] = old.whole().megabytes;
        state.counters["megabytes_of_disk"] = old.megabytes_of_disk();
    }
    state.SetLabel("target: at most 1.25 times");
}
BENCHMARK(rendering_day_900_against_day_10)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace vedette::bench
