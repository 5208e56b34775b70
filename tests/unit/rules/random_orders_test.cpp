#include "pipeline/journal/codec.hpp"
#include "pipeline/rules/invariants.hpp"
#include "tests/kit/sandbox/random_play.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/unit/rules/day_checks.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace vedette {
namespace {

using kit::Sandbox;

struct Variant {
    std::string name;
    kit::RandomCampaign campaign;
    /// Whether formations move one at a time, and so never jam a road.
    bool in_turn = false;
    /// Whether everyone acts at once, and so has exactly one outcome a day.
    bool together = !in_turn;
};

void PrintTo(const Variant& variant, std::ostream* out) {
    *out << variant.name;
}

void expect_one_corps_a_place(const Sandbox& game) {
    std::set<Place> taken;
    for (const auto& [key, piece] : game.position().pieces) {
        EXPECT_TRUE(!piece.at || !piece.is_corps() || piece.is_support() || taken.insert(*piece.at).second) << key.text;
    }
}

void expect_one_outcome_for_each_piece(const Position& dawn, const Sandbox& game) {
    const auto outcomes = events_of<OrderOutcome>(game.events());
    for (const auto& [key, piece] : dawn.pieces) {
        const auto count = std::ranges::count(outcomes, key, &OrderOutcome::piece);
        // A detachment has an outcome only when it has a journey to make.
        EXPECT_TRUE(piece.is_detachment() ? count <= 1 : count == (piece.in_play() ? 1 : 0))
            << key.text << ": " << count;
    }
}

void expect_only_legal_steps(const Position& dawn, const Sandbox& game, const Ways& ways) {
    std::map<PieceKey, std::optional<Place>> at;
    for (const auto& [key, piece] : dawn.pieces) {
        at[key] = piece.at;
    }
    for (const ConvoySent* sent : events_of<ConvoySent>(game.events())) {
        at[sent->convoy.value_or(PieceKey{})] = sent->requisition.depot;
    }
    for (const Marched* march : events_of<Marched>(game.events())) {
        const Ways going =
            ways.travelling(game.piece(march->piece.text).detachment.afloat ? Travel::by_water : Travel::by_land);
        EXPECT_TRUE(march->kind == MarchKind::entry || at[march->piece] == march->path.front()) << march->piece.text;
        for (std::size_t leg = 1; leg < march->path.size() && march->kind != MarchKind::flight; ++leg) {
            const auto link = ways.link(march->path[leg - 1], march->path[leg]);
            EXPECT_TRUE(link && going.is_legal({march->path[leg - 1], march->path[leg], *link})) << march->piece.text;
        }
        at[march->piece] = march->path.back();
    }
    for (const auto& [key, piece] : game.position().pieces) {
        const bool left_by_a_corps = piece.kind == PieceKind::garrison && piece.parent;
        const bool replaced_overnight = leading_arm(piece.units) >= Arm::transport && !piece.today.lost.empty();
        EXPECT_TRUE(!piece.at || piece.at == at[key] || left_by_a_corps || replaced_overnight ||
                    piece.kind == PieceKind::tail)
            << key.text;
    }
}

constexpr int random_seeds = 16;
constexpr int random_days = 8;

const std::string hardships = R"(<set name="siege.storm" value="dice"/><set name="march.forced" value="2"/>
    <set name="march.attrition" value="1"/><set name="supply.forage" value="2"/><set name="weather.rain" value="2"/>
    <set name="fog" value="commander"/>)";

class RandomOrders : public testing::TestWithParam<Variant> {};

TEST_P(RandomOrders, BreakNoRule) {
    std::size_t battles = 0;
    std::size_t delays = 0;
    for (int seed = 0; seed < random_seeds; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Sandbox game(kit::random_campaign(GetParam().campaign, seed));
        const Ways ways(Network(game.campaign().theatre->map), game.campaign().rules.on_day(1));
        Dice dice("orders", seed, "");
        for (int day = 0; day < random_days; ++day) {
            const Position dawn = game.position();
            const DayOrders orders = kit::random_orders(dawn, game.map(), dice, GetParam().in_turn);
            game.order(orders);
            game.day();
            expect_one_corps_a_place(game);
            expect_an_event_for_every_man(dawn, game);
            expect_one_fate_for_each_order(orders, game);
            if (GetParam().together) {
                expect_one_outcome_for_each_piece(dawn, game);
            }
            expect_only_legal_steps(dawn, game, ways);
            expect_the_journal_to_keep_it_whole(dawn, game);
            battles += events_of<BattleFought>(game.events()).size();
            delays += events_of<Delayed>(game.events()).size();
        }
    }
    EXPECT_GT(battles, 10U) << "the orders are too tame to test anything";
    EXPECT_TRUE(delays > 10U || !GetParam().together) << delays;
}

TEST_P(RandomOrders, GiveTheSameDayHoweverTheyAndTheFormationsAreListed) {
    for (int seed = 0; seed < random_seeds; ++seed) {
        ASSERT_NE(kit::random_campaign(GetParam().campaign, seed, 1),
                  kit::random_campaign(GetParam().campaign, seed, 2));
        Sandbox game(kit::random_campaign(GetParam().campaign, seed, 1));
        Sandbox shuffled(kit::random_campaign(GetParam().campaign, seed, 2));
        Dice dice("orders", seed, "");
        for (int day = 0; day < random_days; ++day) {
            DayOrders orders = kit::random_orders(game.position(), game.map(), dice, GetParam().in_turn);
            game.order(orders);
            dice.shuffle(orders.instructions);
            dice.shuffle(orders.letters);
            dice.shuffle(orders.requisitions);
            shuffled.order(orders);
            game.day();
            shuffled.day();
            ASSERT_TRUE(game.position() == shuffled.position()) << "seed " << seed;
            ASSERT_EQ(xml::write(encode(game.events(), game.map())), xml::write(encode(shuffled.events(), game.map())));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(
    Simultaneous, RandomOrders,
    testing::Values(Variant{"AsPublished", {}}, Variant{"LaterEdition", {.base = "1813-later"}},
                    Variant{"SupplyWar", {.corps_a_side = 4, .supply_war = true}},
                    Variant{"SupplyWarAtItsHardest", {.settings = hardships, .corps_a_side = 4, .supply_war = true}},
                    Variant{"OnHexes", {.grid = "hex"}}, Variant{"BetweenTowns", {.grid = "none"}},
                    Variant{"WithCouriers",
                            {.settings = R"(<set name="fog" value="commander"/><set name="couriers" value="yes"/>)"}},
                    Variant{
                        "WithoutFog",
                        {.settings = R"(<set name="fog" value="none"/><set name="battle.ask-first" value="yes"/>)"}}),
    [](const auto& each) { return each.param.name; });

int all_supplies(const Position& position) {
    int total = 0;
    for (const auto& [key, piece] : position.pieces) {
        total += piece.supplies;
    }
    for (const auto& [place, depot] : position.depots) {
        total += depot.supplies;
    }
    return total;
}

/// Drawing, handing over and capturing only move supplies about, and so are left out.
int supplies_made_or_used(const Events& events) {
    const std::set from_or_to_outside{SupplyCause::collected, SupplyCause::delivered, SupplyCause::foraged,
                                      SupplyCause::eaten, SupplyCause::lost};
    int total = 0;
    for (const SuppliesChanged* food : events_of<SuppliesChanged>(events)) {
        total += from_or_to_outside.contains(food->cause) ? food->change : 0;
    }
    for (const DepotChanged* stock : events_of<DepotChanged>(events)) {
        total += from_or_to_outside.contains(stock->cause) ? stock->change : 0;
    }
    return total;
}

TEST(SupplyWar, ConservesEveryRationUnderRandomOrders) {
    std::set<std::string_view> happened;
    for (int seed = 0; seed < 2 * random_seeds; ++seed) {
        Sandbox game(kit::random_campaign(
            {.settings = seed % 2 == 0 ? hardships : "", .corps_a_side = 3, .supply_war = true}, seed));
        Dice dice("orders", seed, "");
        for (int day = 0; day < random_days; ++day) {
            const int at_dawn = all_supplies(game.position());
            game.order(kit::random_orders(game.position(), game.map(), dice));
            game.day();
            ASSERT_EQ(all_supplies(game.position()), at_dawn + supplies_made_or_used(game.events())) << "seed " << seed;
            for (const Event& event : game.events()) {
                happened.insert(std::visit([](const auto& what) { return what.tag; }, event.what));
            }
        }
    }
    EXPECT_THAT(happened, testing::IsSupersetOf({TaskEnded::tag, BridgeSeen::tag, DepotTaken::tag, ConvoyUnloaded::tag,
                                                 ConvoyTaken::tag, Besieged::tag, Stormed::tag, GarrisonFell::tag,
                                                 MilitiaRose::tag, Ambushed::tag, ChanceTaken::tag}));
}

/// Plays a day in which the Prussians do everything that a side can do behind its own lines, or nothing.
std::string french_view_after(std::string_view prussian_orders) {
    Sandbox game(R"(<campaign name="Rear" start="1813-05-01" seed="rear"><map columns="20" rows="3">
      <town name="Halle" at="R2"/><road path="A2 T2"/><river navigable="yes" borders="Q1|R1 Q2|R2 Q3|R3"/></map>
    <side name="French"><depot at="A2" main="yes"/><formation name="1 French Corps" at="B2"><infantry strength="10"/></formation></side>
    <side name="Prussian"><depot at="T2" supplies="9" main="yes"/><guerrillas name="Band" at="P1"><infantry strength="10"/></guerrillas>
      <formation name="1 Prussian Corps" at="R2"><infantry strength="10"/><infantry strength="10"/></formation></side></campaign>)");
    game.order(prussian_orders);
    game.order("1 French Corps move to T1");
    game.day();
    std::string known;
    for (const Audience& audience : {Audience::of(SideKey{"French"}), Audience::the_public()}) {
        const View view = game.view(audience);
        known += xml::write(encode(view.events, game.map())) + fmt::format("{} {} {} {}", view.pieces.size(),
                                                                           view.sightings.size(), view.depots.size(),
                                                                           view.broken_bridges.size());
    }
    return known;
}

TEST(SupplyWar, LeavesNoTraceInTheViewOfAnEnemyWhoIsOutOfSight) {
    EXPECT_EQ(french_view_after("1 Prussian Corps open a depot and blow the bridge\nSend 4 days supplies from T2 to "
                                "Halle\nBand move to N1"),
              french_view_after("1 Prussian Corps hold"));
}

kit::RandomCampaign on_hexes(const std::string& base, const std::string& settings = "") {
    return {
        .base = base, .settings = settings, .grid = "hex", .strength = 4, .with_supports = base != "hundred-minutes"};
}

INSTANTIATE_TEST_SUITE_P(
    InTurn, RandomOrders,
    testing::Values(
        Variant{"HundredMinutes", on_hexes("hundred-minutes"), true},
        Variant{
            "HundredMinutesWithFog",
            on_hexes(
                "hundred-minutes",
                R"(<set name="fog" value="commander"/><set name="couriers" value="yes"/><set name="command.range" value="3"/><set name="attack.after" value="each"/>)"),
            true},
        Variant{
            "HundredMinutesWithSupply",
            on_hexes(
                "hundred-minutes",
                R"(<set name="night" value="eat collect draw regroup half-by-arm merge"/><set name="hazard" value="two-dice"/>)"),
            true},
        Variant{"HundredMinutesOnSquares", {.base = "hundred-minutes", .strength = 4}, true},
        Variant{"Manoeuvres", on_hexes("manoeuvres-1912", R"(<set name="day.turns" value="3"/>)"), true},
        Variant{"CommandCup",
                on_hexes("hundred-minutes",
                         R"(<set name="activation" value="command-cup"/><set name="cup.radius" value="6"/>)"),
                true},
        Variant{
            "RevisedCommandCup",
            on_hexes(
                "hundred-minutes",
                R"(<set name="activation" value="command-cup"/><set name="cup.radius" value="6"/><set name="cup.version" value="revised"/><set name="cup.leads" value="corps"/>)"),
            true}),
    [](const auto& each) { return each.param.name; });

const std::string odds_table = R"xml(<set name="combat" value="results-table"/><set name="combat.table" value="Odds"/>
    <table name="Odds" throw="d6 + min(3, floor(attacker.strength / max(1, defender.strength)))">
      <row on="1-3"><win who="defender"/><lose who="loser" share="d6 * 5"/></row>
      <row on="4"><lose who="attacker" casualties="1"/><again/></row>
      <row on="5-9"><win who="attacker"/><lose who="loser" share="throw * 5"/></row></table>)xml";

INSTANTIATE_TEST_SUITE_P(ResultsTable, RandomOrders,
                         testing::Values(Variant{"WithSieges",
                                                 {.settings = odds_table, .corps_a_side = 4, .supply_war = true}},
                                         Variant{"InTurn", on_hexes("hundred-minutes", odds_table), true}),
                         [](const auto& each) { return each.param.name; });

INSTANTIATE_TEST_SUITE_P(
    Mixed, RandomOrders,
    testing::Values(
        Variant{"SupplyAndDicePoolsOnHexes", {.settings = R"(<set name="combat" value="dice-pool"/>)", .grid = "hex"}},
        Variant{"CommandCupIn1813",
                {.settings = R"(<set name="activation" value="command-cup"/><set name="cup.radius" value="6"/>)"},
                false,
                false}),
    [](const auto& each) { return each.param.name; });

TEST(Invariants, CatchSharedPlacesAndMenOrFoodThatVanish) {
    const Sandbox game(kit::random_campaign({}, 1));
    Progress spoilt{game.position(), {}};
    Piece& first = spoilt.position.pieces.at({"1 French Corps"});
    first.at = game.piece("1 Prussian Corps").at;
    first.units.front().casualties = 1;
    spoilt.position.depots.begin()->second.supplies += 1;
    const Inputs lost_order{.orders = {.instructions = {{first.key}}}};

    using testing::HasSubstr;
    EXPECT_THAT(broken_invariants(game.position(), lost_order, spoilt, game.campaign()),
                testing::IsSupersetOf({HasSubstr("with an enemy"), HasSubstr("1 French Corps has lost 400 strength"),
                                       HasSubstr("the depot at"), HasSubstr("do not tally")}));
}

} // namespace
} // namespace vedette
