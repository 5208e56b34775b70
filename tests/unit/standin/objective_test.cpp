// How a stand-in wins and keeps an objective that the enemy wants too.

#include "tests/unit/standin/plain.hpp"

#include <gmock/gmock.h>

namespace vedette::plain {
namespace {

std::string burg_by_day(int day) {
    return fmt::format(R"(<victory last-day="{}"><hold place="Burg"/></victory>)", day);
}

TEST(StandInObjective, IsNotEnteredAloneInTheFaceOfAnArmy) {
    for (const int theirs : {1, 8}) {
        Field field({.french = corps("Alpha", "L5", 3), .prussian = corps("Foe", "O5", theirs)});
        field.play_days(1);
        EXPECT_EQ(field.named("Alpha").at, field.place(theirs == 1 ? "Burg" : "L5")) << theirs;
    }
}

TEST(StandInObjective, IsStillCoveredByAnArmyThatHeSawYesterday) {
    Field field({.french = corps("Alpha", "L5", 3), .prussian = corps("Foe", "O5", 8)});
    field.order("Alpha move to J5");
    field.day();
    const int strength = field.named("Alpha").strength();
    field.play_days(1);
    EXPECT_EQ(field.named("Alpha").at, field.place("L5"));
    EXPECT_EQ(field.named("Alpha").strength(), strength);
}

TEST(StandInObjective, IsAttackedWhereOnlyAnAttackerMayComeNextToTheEnemy) {
    const Field field({.french = corps("Alpha", "L5", 6),
                       .prussian = corps("Foe", "N5", 2),
                       .settings = R"(<set name="movement.only-attackers-close" value="yes"/>)"});
    EXPECT_EQ(field.order_for("Alpha").verb, Verb::attack);
    EXPECT_EQ(field.order_for("Alpha").goal, field.place("Burg"));
}

TEST(StandInObjective, IsAttackedByAllOnTheLastDay) {
    Field field({.french = corps("Alpha", "K5", 6) + corps("Beta", "J4", 6),
                 .prussian = corps("Foe", "M5", 2),
                 .victory = burg_by_day(1)});
    EXPECT_EQ(field.order_for("Alpha").verb, Verb::attack);
    EXPECT_EQ(field.order_for("Beta").verb, Verb::attack);
    field.play_days(1);
    EXPECT_EQ(field.position().verdict.value().winner, field.french());
}

TEST(StandInObjective, IsRacedForByTheVanWhileNoEnemyIsNearIt) {
    const auto van_after_a_day = [](const std::string& enemy) {
        Field field({.french = corps("Van", "I5", 4) + corps("Main", "B5", 4) + corps("Rear", "A5", 4),
                     .prussian = enemy,
                     .victory = burg_by_day(20)});
        field.play_days(1);
        return field.apart("Van", field.place("Burg"));
    };
    EXPECT_EQ(van_after_a_day(corps("Foe", "X9", 12)), 1);
    EXPECT_EQ(van_after_a_day(corps("Foe", "L2", 12)), 4);
}

TEST(StandInObjective, HasItsSupportsComeUpReadyToFight) {
    const Field field({.french = corps("Alpha", "M5", 4) + corps("Beta", "I5", 4)});
    const Order order = field.order_for("Beta");
    EXPECT_EQ(order.verb, Verb::hold);
    EXPECT_EQ(field.apart("Alpha", order.goal.value()), 1);
}

} // namespace
} // namespace vedette::plain
