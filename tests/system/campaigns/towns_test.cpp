#include "tests/kit/sandbox/town_kit.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using kit::Sandbox;
using testing::HasSubstr;

std::string where_is(const Sandbox& game, const std::string& name) {
    return game.map().reference(game.piece(name).at.value());
}

std::string corps_at(const std::string& name, const std::string& place) {
    return R"(<formation name=")" + name + R"(" at=")" + place + R"("><infantry strength="4000"/></formation>)";
}

TEST(BetweenTowns, RouteGivesRealMilesAndTowns) {
    const Umpire umpire("tests/cases/towns");
    EXPECT_THAT(umpire.run({"route", "Leipzig", "Dresden"}).out,
                testing::StartsWith("Leipzig, Wurzen, Meißen, Dresden\n71 miles: 5 days for infantry"));
}

TEST(BetweenTowns, OrdersMayNameAPlaceOnARoad) {
    for (const char* order :
         {"VI Corps move to Leipzig-Wurzen mile 9", "VI Corps: march to 9 miles from Leipzig towards Wurzen",
          "VI Corps halt between Leipzig and Wurzen", "VI Corps move to between Wurzen and Leipzig.",
          "VI Corps hold at Wurzen - Leipzig mile 8"}) {
        Sandbox game(kit::case_text("towns"));
        game.order(order);
        game.day();
        EXPECT_EQ(where_is(game, "VI Corps"), "Leipzig-Wurzen mile 9") << order;
    }
}

TEST(BetweenTowns, ABattleTakesInTwoStepsOfTheDefenderAndThreeArriveLate) {
    Sandbox game(replace_all(kit::case_text("towns"), R"(<depot at="Torgau")",
                             corps_at("Defender", "Leipzig-Wurzen mile 13") + corps_at("Near", "Wurzen-Meißen mile 5") +
                                 corps_at("Late", "Wurzen-Meißen mile 10") + corps_at("Far", "Wurzen-Meißen mile 15") +
                                 R"(<depot at="Torgau")"));
    game.order("VI Corps attack Leipzig-Wurzen mile 13");
    game.move();
    ASSERT_EQ(game.position().battles.size(), 1U);
    std::map<std::string, int> arrivals;
    for (const Combatant& corps : game.position().battles[0].combatants) {
        arrivals[corps.name] = corps.arrives;
    }
    EXPECT_EQ(arrivals, (std::map<std::string, int>{{"VI Corps", 1}, {"Defender", 1}, {"Near", 1}, {"Late", 4}}));
    game.give_result("winner: Allied");
    EXPECT_EQ(where_is(game, "VI Corps"), "Leipzig");
}

TEST(BetweenTowns, TheJournalOutlastsNewRoadsNewTownsAndNewNames) {
    const Umpire umpire("tests/cases/towns");
    umpire.campaign.write("orders/1/orders.txt", "VI Corps move to Dresden");
    ASSERT_EQ(umpire.run({"day", "--auto", "--no-render"}).status, 0);
    const auto where_now = [&] {
        const kit::Ran ran = umpire.run({"day", "--auto", "--no-render"});
        EXPECT_EQ(ran.status, 0) << ran.err;
        return umpire.run({"status", "--json"}).out;
    };
    umpire.campaign.write("orders/2/orders.txt", "VI Corps halt");
    umpire.campaign.edit(
        "campaign.xml", R"(<town name="Wurzen")",
        R"(<town name="Aken" lat="51.85" lon="12.04"/><road path="Aken, Leipzig"/><town name="Altwurzen" was="Wurzen")");
    EXPECT_THAT(where_now(), HasSubstr("Leipzig-Altwurzen mile 13"));
    umpire.campaign.edit("campaign.xml", "Altwurzen", "Neuwurzen");
    EXPECT_THAT(where_now(), HasSubstr("Leipzig-Neuwurzen mile 13"));
    umpire.campaign.edit(
        "campaign.xml", R"(<road class="main" path="Leipzig, Wurzen" miles="17"/>)",
        R"(<town name="Machern" lat="51.36" lon="12.6"/><road class="main" path="Leipzig, Machern, Wurzen" miles="9, 8"/>)");
    EXPECT_THAT(where_now(), HasSubstr("Machern-Neuwurzen mile 4"));
}

TEST(BetweenTowns, ReportsSayWhichTownsACorpsIsBetween) {
    Umpire umpire("tests/cases/towns");
    umpire.hide_programs();
    umpire.campaign.write("orders/1/orders.txt", "VI Corps move to Dresden");
    ASSERT_EQ(umpire.run({"day", "--auto"}).status, 0);
    EXPECT_THAT(umpire.out.read("umpire/day-001/index.md"),
                testing::AllOf(HasSubstr("13 miles east from Leipzig"), HasSubstr("between Leipzig and Wurzen")));
}

} // namespace
} // namespace vedette
