#include "tests/kit/umpire/umpire.hpp"

namespace vedette::carried_losses {
namespace {

TEST(CarriedArmies, KeepTheirDeadTheirPrisonersAndTheirLostGuns) {
    Umpire first;
    first.hide_programs();
    first.campaign.edit("campaign.xml", R"(pounds="9")", R"(pounds="9" guns="20")");
    first.play(1);
    for (const char* ruling : {"13 Brigade of 4 French Corps loses 1600 prisoners",
                               "4 Foot Artillery of 4 French Corps loses 500 men and 10 guns", "Davout is killed"}) {
        first.succeed({"ruling", ruling});
    }

    Umpire next("");
    next.hide_programs();
    next.succeed({"new", "--after", first.campaign.text(), "--armies", "carried"});
    next.play(4);
    const nlohmann::json units = next.formation("4 French Corps")["units"];
    EXPECT_EQ(units[0]["strength"], 2400);
    EXPECT_EQ(units[3]["strength"], 500);
    EXPECT_EQ(units[3]["guns"], 10);
    EXPECT_THAT(next.status()["headquarters"].dump(), testing::HasSubstr("Davout's successor"));

    next.succeed({"ruling", "Davout is back in command"});
    next.play(1);
    EXPECT_THAT(next.status()["headquarters"].dump(), testing::Not(testing::HasSubstr("successor")));
    next.succeed({"verify"});
}

} // namespace
} // namespace vedette::carried_losses
