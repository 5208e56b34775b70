// The long run of stand-in campaigns: ./run soak campaigns

#include "pipeline/support/long_work.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/contests/contests.hpp"
#include "tests/kit/contests/field_games.hpp"
#include "tests/kit/sandbox/random_play.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>

#include <atomic>
#include <mutex>

namespace vedette::kit {
namespace {

constexpr int usual_campaigns = 1000;
constexpr int days_of_a_random_campaign = 20;

/// Crowded little maps, where most can go wrong.
const std::vector<RandomCampaign>& random_kinds() {
    static const std::vector<RandomCampaign> kinds{
        {},
        {.settings = R"(<set name="fog" value="commander"/><set name="couriers" value="yes"/>)", .supply_war = true},
        {.base = "1813-later", .grid = "hex"},
        {.grid = "none", .supply_war = true},
        {.base = "hundred-minutes", .grid = "hex", .strength = 6},
        {.base = "manoeuvres-1912",
         .settings = R"(<set name="fog" value="side"/>)",
         .grid = "hex",
         .strength = 4,
         .with_supports = true}};
    return kinds;
}

/// Half are the bundled campaigns, and half random ones. Whether all of them kept the invariants.
bool play_campaigns(int count) {
    std::vector<Campaign> bundled;
    std::ranges::transform(arenas(), std::back_inserter(bundled), campaign_of);
    std::atomic<long> days = 0;
    std::atomic<std::size_t> battles = 0;
    std::mutex guard;
    std::vector<std::string> faults;
    in_parallel_steps({}, "Playing campaigns", static_cast<std::size_t>(count), [&](std::size_t number) {
        const auto seed = static_cast<int>(number);
        const bool is_bundled = number % 2 == 0;
        std::string name = "not yet made";
        try {
            const Campaign campaign =
                is_bundled
                    ? bundled.at(number / 2 % bundled.size())
                    : Sandbox(random_campaign(random_kinds().at(number / 2 % random_kinds().size()), seed)).campaign();
            name = campaign.theatre->name;
            const Playout game = between_stand_ins(
                campaign, seed, is_bundled ? campaign.theatre->victory.last_day.value() : days_of_a_random_campaign);
            days += game.last_day;
            battles += game.battles.size();
        } catch (const Interrupted&) {
            throw;
        } catch (const std::exception& fault) {
            const std::scoped_lock lock(guard);
            faults.push_back(fmt::format("Campaign {} ({}): {}\n", number, name, fault.what()));
        }
    });
    fmt::print("{}{} campaigns between stand-ins, of {} days and {} battles in all: {} broke an invariant.\n",
               join(faults, ""), count, days.load(), battles.load(), faults.size());
    return faults.empty();
}

/// Whether nothing went wrong in so many campaigns of three sides, of every kind in turn.
bool play_field_games(int count) {
    std::mutex guard;
    FieldTally all;
    in_parallel_steps({}, "Playing campaigns of three sides", static_cast<std::size_t>(count), [&](std::size_t number) {
        const FieldKind& kind = field_kinds().at(number % field_kinds().size());
        const FieldTally tally =
            play_field_game(kind, static_cast<int>(number / field_kinds().size()), days_of_a_random_campaign);
        const std::scoped_lock lock(guard);
        all.add(tally);
    });
    for (const std::string& fault : all.faults) {
        fmt::print("{}\n", fault);
    }
    fmt::print("{} campaigns of three sides, with {} battles, {} detachments, {} rejoinings and {} planted sightings: "
               "{} faults.\n",
               count, all.battles, all.detachments, all.rejoinings, all.planted, all.faults.size());
    return all.faults.empty();
}

/// Whether stand-ins win nine games in ten under each rule set, with so many games in each of its seats.
bool play_against_random_orders(int games) {
    bool all_won = true;
    for (const auto& [rule_set, seats] : seats_by_rule_set()) {
        int total = 0;
        for (const Seat& seat : seats) {
            std::atomic<int> won = 0;
            in_parallel_steps({}, seat.name, static_cast<std::size_t>(games), [&](std::size_t seed) {
                won += beats_random_orders(seat, static_cast<int>(seed)) ? 1 : 0;
            });
            fmt::print("  {}: {} of {}\n", seat.name, won.load(), games);
            total += won;
        }
        const long played = games * std::ssize(seats);
        fmt::print("{}: the stand-in beats random orders in {} games of {}.\n", rule_set, total, played);
        static_cast<void>(std::fflush(stdout));
        all_won = all_won && total * 10L >= played * 9;
    }
    return all_won;
}

} // namespace
} // namespace vedette::kit

/// An argument gives another number of campaigns. Half as many again have three sides. Each side plays a tenth as many
/// games against random orders.
int main(int argc, char** argv) try {
    namespace kit = vedette::kit;
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const int count = arguments.size() > 1 ? vedette::parse_int(arguments[1]).value() : kit::usual_campaigns;
    const bool all_won = kit::play_against_random_orders(count / 10);
    const bool all_sound = kit::play_campaigns(count);
    return kit::play_field_games(count / 2) && all_sound && all_won ? 0 : 1;
} catch (const std::exception& trouble) {
    static_cast<void>(std::puts(trouble.what()));
    return 1;
}
