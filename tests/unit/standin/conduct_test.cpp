// How a stand-in behaves, on an open plain with one road.

#include "tests/unit/standin/plain.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace vedette::plain {
namespace {

TEST(StandInConduct, TakesHisObjectiveAndStaysOnIt) {
    Field field({.french = corps("Alpha", "D5", 4)});
    field.play_days(3);
    EXPECT_EQ(field.named("Alpha").at, field.place("Burg"));
    field.play_days(3);
    EXPECT_EQ(field.named("Alpha").at, field.place("Burg"));
    EXPECT_EQ(field.order_for("Alpha").verb, Verb::hold);
}

TEST(StandInConduct, NeverMarchesBeyondHisFood) {
    Field field({.french = corps("Alpha", "C5", 4),
                 .settings = "",
                 .depots = R"(<depot at="Home" supplies="20" main="yes"/>)",
                 .objective = "V5"});
    const int strength = field.named("Alpha").strength();
    int furthest = 0;
    for (int day = 1; day <= 14; ++day) {
        field.play_days(1);
        furthest = std::max(furthest, field.apart("Alpha", field.place("Home")));
        ASSERT_EQ(field.named("Alpha").strength(), strength) << "It starved on day " << day;
    }
    EXPECT_GE(furthest, 6);
}

TEST(StandInConduct, SendsAHungryCorpsBackTowardsItsDepot) {
    Field field({.french = corps("Alpha", "J5", 4, R"(supplies="1")"),
                 .settings = "",
                 .depots = R"(<depot at="Home" supplies="20" main="yes"/>)"});
    field.play_days(1);
    EXPECT_LT(field.apart("Alpha", field.place("Home")), 8);
}

TEST(StandInConduct, WaitsForTheRestOfTheArmy) {
    Field field({.french = corps("Van", "H5", 4) + corps("Main", "B5", 4) + corps("Rear", "A5", 4), .objective = "V5"});
    field.play_days(1);
    EXPECT_EQ(field.named("Van").at, field.place("H5"));
    field.play_days(3);
    EXPECT_GT(field.apart("Van", field.place("H5")), 3);
    EXPECT_LE(field.apart("Van", field.named("Main").at.value()), 3);
}

TEST(StandInConduct, GathersScatteredCorpsRoundTheObjective) {
    Field field({.french = corps("North", "G1", 4) + corps("Middle", "G5", 4) + corps("South", "G9", 4)});
    field.play_days(6);
    for (const char* name : {"North", "Middle", "South"}) {
        EXPECT_LE(field.apart(name, field.place("Burg")), 1) << name;
    }
}

bool attacks(int ours, int theirs, Temperament temperament) {
    const Field field(
        {.french = corps("Alpha", "K5", ours), .prussian = corps("Foe", "M5", theirs), .temperament = temperament});
    return field.order_for("Alpha").verb == Verb::attack;
}

TEST(StandInConduct, AttacksOnlyWithTheOdds) {
    EXPECT_TRUE(attacks(6, 2, Temperament::steady));
    EXPECT_FALSE(attacks(2, 6, Temperament::steady));
    EXPECT_FALSE(attacks(2, 6, Temperament::bellicose));
}

TEST(StandInConduct, ABellicoseOneTakesLongerOddsThanACautiousOne) {
    const auto fights_taken = [](Temperament temperament) {
        int count = 0;
        for (int ours = 3; ours <= 7; ++ours) {
            for (int theirs = 3; theirs <= 5; ++theirs) {
                count += attacks(ours, theirs, temperament) ? 1 : 0;
            }
        }
        return count;
    };
    EXPECT_GT(fights_taken(Temperament::bellicose), fights_taken(Temperament::cautious));
}

Field with_a_battered_corps(const std::string& depots) {
    Field field({.french = corps("Alpha", "D5", 2), .depots = depots});
    field.rule("Alpha Brigade 1 of Alpha has 4 casualties");
    field.rule("Alpha Brigade 2 of Alpha has 6 casualties");
    return field;
}

TEST(StandInConduct, DoesNotRestWhereItCouldDoNoGood) {
    EXPECT_EQ(with_a_battered_corps("").order_for("Alpha").verb, Verb::move);
}

TEST(StandInConduct, RestsABatteredCorpsAndThenMarchesOn) {
    Field field = with_a_battered_corps(R"(<depot at="Home" supplies="20" main="yes"/>)");
    const int battered = field.named("Alpha").strength();
    field.play_days(1);
    EXPECT_EQ(field.named("Alpha").at, field.place("D5"));
    field.play_days(10);
    EXPECT_GT(field.named("Alpha").strength(), battered);
    EXPECT_EQ(field.named("Alpha").at, field.place("Burg"));
}

TEST(StandInConduct, KnowsNothingOfAnEnemyWhomHeHasNotSeen) {
    const auto orders_with = [](const std::string& enemy) {
        return Field({.french = corps("Alpha", "F5", 6), .prussian = enemy, .objective = "K5"}).order_for("Alpha");
    };
    EXPECT_EQ(orders_with(corps("Foe", "K5", 1)), orders_with(corps("Foe", "X9", 1)));
    EXPECT_NE(orders_with(corps("Foe", "H5", 1)), orders_with(corps("Foe", "X9", 1)));
}

TEST(StandInConduct, WalksIntoAnEmptyObjectiveBeforeHeThinksOfBattle) {
    Field field({.french = corps("Alpha", "L5", 6), .prussian = corps("Foe", "N4", 1)});
    field.play_days(1);
    EXPECT_EQ(field.named("Alpha").at, field.place("Burg"));
}

TEST(StandInConduct, SendsACorpsToEachPlaceThatCountsAndIsUnguarded) {
    Field field({.french = corps("Alpha", "D5", 4) + corps("Beta", "E5", 4),
                 .objective = "",
                 .victory = R"(<victory last-day="20"><hold place="Home, Burg"/></victory>)"});
    field.play_days(1);
    EXPECT_EQ(field.named("Alpha").at, field.place("Home"));
    EXPECT_EQ(field.apart("Beta", field.place("Burg")), 5);
}

TEST(StandInConduct, UndoesAPlayersOrderToAvoidBattle) {
    Field field({.french = corps("Alpha", "M5", 4)});
    field.order("Alpha hold, avoid battle");
    field.day();
    ASSERT_EQ(field.named("Alpha").willing, false);
    field.play_days(1);
    EXPECT_EQ(field.named("Alpha").willing, true);
}

TEST(StandInConduct, BesiegesAGarrisonRatherThanStormIt) {
    const Field field(
        {.french = corps("Alpha", "F5", 4),
         .prussian = R"(<garrison name="Fort Garrison" at="Fort"><infantry strength="4000"/></garrison>)" +
                     corps("Far", "X9", 1),
         .objective = "Fort"});
    EXPECT_EQ(field.order_for("Alpha").verb, Verb::besiege);
}

Plain great_army() {
    Plain plain;
    plain.french.clear();
    for (int number = 0; number < 45; ++number) {
        plain.french += fmt::format(R"(<formation name="{} Corps" at="{}{}"><infantry strength="4000"/></formation>)",
                                    number + 1, static_cast<char>('A' + (number / 9)), (number % 9) + 1);
    }
    return plain;
}

TEST(AGreatArmy, ComesOnWithItsRearAsWellAsItsVan) {
    const Field field(great_army());
    const Place burg = field.map().find("Burg").value();
    std::set<Place> goals;
    const DayOrders orders = field.his_orders();
    ASSERT_EQ(orders.instructions.size(), 45);
    for (const Instruction& each : orders.instructions) {
        const Place at = field.position().pieces.at(each.piece).at.value();
        EXPECT_TRUE(goals.insert(each.order.goal.value_or(at)).second) << each.words;
        if (field.map().reference(at).starts_with('A')) {
            EXPECT_LT(field.map().geometry->distance(each.order.goal.value_or(at), burg), 12) << each.words;
        }
    }
}

TEST(AStandIn, StopsWhenHeIsAskedTo) {
    const Field field(great_army());
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(with_orders_of({{StandIn{.side = field.french()}, Audience::of(field.french())}}, {}, field.campaign(),
                                field.position(), Network(field.campaign().theatre->map), {stop.get_token()}),
                 Interrupted);
}

} // namespace
} // namespace vedette::plain
