#include "tests/kit/kit.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

kit::Sandbox war_of_wills() {
    return kit::Sandbox(kit::FolderRef(data_folder() / "tests/cases/house-rules").read("campaign.xml"));
}

TEST(AWarOfWills, IsWonByAMarchThatSlowsAsItTires) {
    kit::Sandbox game = war_of_wills();
    game.order("1 Corps move to Prague");
    for (const auto& [place, fatigue, will] : {std::tuple("D2", 1, 82), {"G2", 2, 82}, {"I2", 2, 82}, {"K2", 2, 0}}) {
        EXPECT_FALSE(game.position().verdict);
        game.day();
        EXPECT_EQ(game.piece("1 Corps").at, game.place(place));
        EXPECT_EQ(game.number("fatigue", "1 Corps"), fatigue);
        EXPECT_EQ(game.number("will", "Austrian"), will);
    }
    ASSERT_TRUE(game.position().verdict);
    EXPECT_EQ(game.position().verdict->winner, SideKey{"Prussian"});
    EXPECT_EQ(game.position().verdict->reason, R"(The Austrian side is out of the campaign, by the rule "Collapse".)");
}

} // namespace
} // namespace vedette
