#include "pipeline/house/rules.hpp"
#include "pipeline/journal/codec.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/contests/field_games.hpp"
#include "tests/kit/sandbox/field_play.hpp"
#include "tests/kit/umpire/umpire.hpp"
#include "tests/unit/house/random/random_rules.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

namespace vedette::random_rules {
namespace {

constexpr int days = 4;

/// The seeds to play. VEDETTE_SOAK asks for many, and VEDETTE_SEED for one.
std::vector<int> seeds(int usual, int in_a_soak) {
    if (const char* only = std::getenv("VEDETTE_SEED")) {
        return {parse_int(only).value()};
    }
    std::vector<int> all(static_cast<std::size_t>(std::getenv("VEDETTE_SOAK") != nullptr ? in_a_soak : usual));
    std::ranges::generate(all, [next = 0]() mutable { return next++; });
    return all;
}

/// Each rule set, map and fog in turn, and now and then a war of garrisons and convoys.
kit::RandomCampaign kind_for(int seed) {
    const auto& kinds = kit::field_kinds();
    kit::RandomCampaign kind = kinds.at(static_cast<std::size_t>(seed) * 7 % kinds.size()).campaign;
    kind.corps_a_side = 3;
    if (seed % 5 == 4) {
        kind = {.corps_a_side = 3, .supply_war = true};
    }
    return kind;
}

std::string campaign_text(kit::RandomCampaign kind, const std::string& rules, int seed, int listing = 0) {
    kind.settings += rules;
    return kit::random_campaign(kind, seed, listing);
}

std::string as_stored(const Position& position, const Events& events, const Map& map) {
    return xml::write(encode(position, map)) + xml::write(encode(events, map));
}

/// All that house rules could have put into it.
std::string as_stored(const View& view) {
    Position known{.holdings = view.holdings, .battles = view.battles, .verdict = view.verdict};
    for (const Piece& piece : view.pieces) {
        known.pieces.emplace(piece.key, piece);
    }
    for (const Sighting& seen : view.sightings) {
        known.common_knowledge.sightings.emplace(seen.key, seen);
    }
    known.house = {.numbers = view.numbers, .settings = view.held_settings, .orders = view.side_orders};
    return as_stored(known, view.events, view.map());
}

std::vector<Audience> outsiders_of(const kit::Sandbox& game) {
    std::vector<Audience> all{Audience::the_public(), Audience::of(SideKey{"French"}),
                              Audience::of(SideKey{"Prussian"})};
    all.push_back(Audience::of(game.position().players.begin()->second));
    all.push_back(Audience::of(game.position().players.rbegin()->second));
    return all;
}

void expect_the_same_journal(const kit::Sandbox& game, const kit::Sandbox& relisted) {
    const Map& map = game.map();
    const std::string stored = as_stored(game.position(), game.events(), map);
    EXPECT_TRUE(stored == as_stored(relisted.position(), relisted.events(), map)) << "the listing matters";
    const Position read_back = decode_position(encode(game.position(), map), map);
    EXPECT_TRUE(read_back.house == game.position().house && read_back.pieces == game.position().pieces)
        << "it is not stored whole";
}

std::vector<std::string> who_can_tell_apart(const kit::Sandbox& game, const kit::Sandbox& twin) {
    std::vector<std::string> folders;
    for (const Audience& audience : outsiders_of(game)) {
        if (as_stored(game.view(audience)) != as_stored(twin.view(audience))) {
            folders.push_back(audience.folder());
        }
    }
    return folders;
}

/// Twins have the same names, since a name chooses the dice. So these are looked for instead.
std::vector<std::string> secret_names_in(const View& view) {
    const std::string stored = replace_all(as_stored(view), "&quot;", "\"");
    std::vector<std::string> found;
    const auto look_for = [&](const house::Heading& heading) {
        if (heading.is_secret && stored.find('"' + heading.name + '"') != std::string::npos) {
            found.push_back(heading.name);
        }
    };
    std::ranges::for_each(house::rules_in(view.settings).rules, look_for);
    std::ranges::for_each(house::rules_in(view.settings).tables, look_for);
    return found;
}

void expect_no_leak(const kit::Sandbox& game, const kit::Sandbox& twin) {
    EXPECT_NE(game.view().numbers, twin.view().numbers) << "the twins have no secrets to keep";
    EXPECT_THAT(secret_names_in(game.view()), testing::Not(testing::IsEmpty())) << "no secret rule has run";
    EXPECT_THAT(who_can_tell_apart(game, twin), testing::IsEmpty());
    for (const Audience& audience : outsiders_of(game)) {
        EXPECT_THAT(secret_names_in(game.view(audience)), testing::IsEmpty()) << audience.folder();
    }
}

void play_day(kit::Sandbox& game, bool leaves_battles_open) {
    do {
        switch (game.position().clock.next) {
        case Stage::move: game.move(); break;
        case Stage::fight: leaves_battles_open ? game.leave_open() : game.fight_by_computer(); break;
        case Stage::night: game.night(); break;
        }
    } while (game.position().clock.open);
}

/// Three games with the same orders: the second lists its formations otherwise, and the third has other secrets.
void play_triplets(int seed, std::set<Befalling>& befallen) {
    const kit::RandomCampaign kind = kind_for(seed);
    const std::string open = open_rules(kind, seed);
    const std::string rules = secret_rules(kind, seed) + open;
    std::array games{kit::Sandbox(campaign_text(kind, rules, seed)), kit::Sandbox(campaign_text(kind, rules, seed, 1)),
                     kit::Sandbox(campaign_text(kind, open + secret_rules(kind, -1 - seed), seed))};
    const kit::Sandbox& game = games[0];
    Dice dice("orders under random rules", seed, "");
    for (int day = 1; day <= days && !game.position().verdict; ++day) {
        SCOPED_TRACE(fmt::format("seed {}, day {}", seed, day));
        DayOrders orders = kit::field_orders(game, dice, !moves_at_once(game.campaign().rules.on_day(1)));
        kit::add_rejoinings(orders, game.position(), dice);
        add_house_orders(orders, game.campaign(), game.position(), dice);
        for (kit::Sandbox& each : games) {
            each.order(orders);
            play_day(each, (seed + day) % 3 == 0);
        }
        expect_the_same_journal(game, games[1]);
        expect_no_leak(game, games[2]);
        std::ranges::transform(events_of<RuleFelt>(game.events()), std::inserter(befallen, befallen.end()),
                               &RuleFelt::what);
    }
}

TEST(RandomHouseRules, BreakNothingHeedNoListingAndLeakNoSecret) {
    std::set<Befalling> befallen;
    const std::vector<int> all = seeds(5, 1000);
    for (const int seed : all) {
        try {
            play_triplets(seed, befallen);
        } catch (const std::exception& fault) {
            ADD_FAILURE() << "seed " << seed << ": " << fault.what();
        }
    }
    EXPECT_GE(befallen.size(), std::min(all.size(), names_of(Befalling{}).size())) << "the rules do too little";
}

TEST(RandomHouseRules, WouldShowASecretThatARuleGaveAway) {
    const auto outsiders_who_learn_from = [](const std::string& effect) {
        const auto game_with_plot = [&](int plot) {
            kit::Sandbox game(
                campaign_text(kind_for(0),
                              fmt::format(R"(<number name="plot" for="campaign" known-to="umpire" start="{}"/>)"
                                          R"(<number name="fame" for="campaign" known-to="all"/>)"
                                          R"(<rule name="Gossip" when="night" for="campaign">{}</rule>)",
                                          plot, effect),
                              0));
            play_day(game, false);
            return game;
        };
        return who_can_tell_apart(game_with_plot(1), game_with_plot(2)).size();
    };
    EXPECT_EQ(outsiders_who_learn_from(R"(<tell to="umpire">{plot}</tell>)"), 0U);
    EXPECT_EQ(outsiders_who_learn_from(R"(<tell to="all">{plot}</tell>)"), 5U);
    EXPECT_EQ(outsiders_who_learn_from(R"(<make number="fame" value="plot"/>)"), 5U);
}

TEST(RandomHouseRules, LeaveAJournalThatVerifies) {
    for (const int seed : seeds(2, 100)) {
        SCOPED_TRACE(seed);
        const kit::RandomCampaign kind = kind_for(seed);
        const Umpire umpire("");
        umpire.campaign.write("campaign.xml",
                              replace_all(campaign_text(kind, secret_rules(kind, seed) + open_rules(kind, seed), seed),
                                          "</side>", "<stand-in/></side>"));
        umpire.play(days);
        umpire.succeed({"verify"});
    }
}

} // namespace
} // namespace vedette::random_rules
