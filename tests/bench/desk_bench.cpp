// Fifty players' pages at once, through a real desk that is rendering. docs/speed.md has the target and the figures.

#include "pipeline/stages/send/player_keys.hpp"
#include "tests/bench/large_campaign.hpp"
#include "tests/bench/open_desk.hpp"
#include "tests/bench/timing.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <future>
#include <thread>

namespace vedette::bench {
namespace {

using namespace std::chrono_literals;
using Marches = std::vector<LargeCampaign::March>;

constexpr int rounds_of_asking = 20;
/// The desk allows each player ten requests a second.
constexpr auto between_rounds = 250ms;

/// The umpire's request for the pages, which is at work from when this is made.
class RenderInHand {
public:
    RenderInHand(const OpenDesk& desk, const std::string& campaign) : api_(desk.origin() + "/api/c/" + campaign) {
        waiting_.get(desk.address());
        watching_.get(desk.address());
        outcome_ = std::async(std::launch::async, [this] { return waiting_.post({api_ + "/do/render", "{}"}); });
        while (!is_at_work() && outcome_.wait_for(5ms) != std::future_status::ready) {
            // The request is on its way.
        }
    }
    RenderInHand(const RenderInHand&) = delete;
    RenderInHand& operator=(const RenderInHand&) = delete;
    ~RenderInHand() { watching_.post({api_ + "/stop", "{}"}); }

    /// Throws Failure if it has ended.
    void require_at_work() {
        if (!is_at_work()) {
            throw Failure("the render was not running: " + outcome_.get().body);
        }
    }

private:
    bool is_at_work() { return nlohmann::json::parse(watching_.get(api_ + "/work").body).contains("share"); }

    std::string api_;
    Browser waiting_;
    Browser watching_;
    std::future<Reply> outcome_;
};

std::string sheet_of(const Marches& marches) {
    std::string text;
    for (const auto& [corps, goal] : marches) {
        text += fmt::format("{}: move to {}\n\n", corps, goal);
    }
    return nlohmann::json{{"text", text}}.dump();
}

/// A march stops short of a goal where its sender knows of an enemy.
bool is_forecast_of(const nlohmann::json& order, const LargeCampaign::March& march) {
    constexpr std::size_t fewest_steps = 10;
    const nlohmann::json& way = order.at("way");
    return order.at("formation") == march.corps && way.size() > fewest_steps &&
           (way.back() == march.goal ||
            order.at("prospect").get<std::string>().find("next to the enemy") != std::string::npos);
}

void require_right(const Reply& reply, const Marches& marches) {
    const auto read = nlohmann::json::parse(reply.body, nullptr, false);
    if (reply.status != 200 || !read.at("problems").empty() ||
        !std::ranges::equal(read.at("orders"), marches, is_forecast_of)) {
        throw Failure(fmt::format("{} was answered with {}: {}", sheet_of(marches), reply.status, reply.body));
    }
}

/// The milliseconds that each player waited.
std::vector<double> ask_at_once(Browser& browsers, const LargeCampaign& campaign, const std::vector<std::string>& pages,
                                int round) {
    std::vector<Marches> marches;
    std::vector<Post> posts;
    for (const std::string& page : pages) {
        marches.push_back(campaign.long_marches(static_cast<int>(marches.size()), round));
        posts.push_back({page + "/try", sheet_of(marches.back())});
    }
    std::vector<double> waits;
    for (const Reply& reply : browsers.post_at_once(posts)) {
        require_right(reply, marches.at(waits.size()));
        waits.push_back(reply.milliseconds);
    }
    return waits;
}

/// The least that so many in a hundred do not exceed.
double percentile(std::vector<double> values, std::size_t in_a_hundred) {
    std::ranges::sort(values);
    return values.at((((values.size() * in_a_hundred) + 99) / 100) - 1);
}

void fifty_players_during_a_render(benchmark::State& state) {
    const LargeCampaign campaign{.corps = 152, .across = 44, .days = 18, .players = 50};
    const kit::Folder folder;
    campaign.write(folder);
    cost_of_vedette({"day", folder.text(), "--no-render", "--days", std::to_string(campaign.days)});
    while (state.KeepRunning()) {
        const kit::Folder out;
        const OpenDesk desk(folder.path(), out.path());
        std::vector<std::string> pages;
        while (std::ssize(pages) < campaign.players) {
            const PlayerKey player{LargeCampaign::name_of_player(static_cast<int>(pages.size()))};
            pages.push_back(desk.origin() + "/play/" + PlayerKeys(folder.path()).invite(player));
        }
        Browser browsers;
        RenderInHand render(desk, folder.path().filename());
        std::vector<double> waits;
        for (int round = 0; round < rounds_of_asking; ++round) {
            std::ranges::copy(ask_at_once(browsers, campaign, pages, round), std::back_inserter(waits));
            render.require_at_work();
            std::this_thread::sleep_for(between_rounds);
        }
        state.counters["median_ms"] = percentile(waits, 50);
        state.counters["95th_percentile_ms"] = percentile(waits, 95);
        state.counters["95th_of_first_round_ms"] = percentile({waits.begin(), waits.begin() + campaign.players}, 95);
    }
    state.SetLabel("target: 95% within 100 ms");
}
BENCHMARK(fifty_players_during_a_render)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace vedette::bench
