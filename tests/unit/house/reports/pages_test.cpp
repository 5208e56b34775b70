#include "tests/unit/house/reports/bohemia.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

void expect_all_in(const std::string& page, std::initializer_list<const char*> passages) {
    for (const char* passage : passages) {
        EXPECT_THAT(page, HasSubstr(passage));
    }
}

void expect_none_in(const std::string& page, std::initializer_list<const char*> passages) {
    for (const char* passage : passages) {
        EXPECT_THAT(page, Not(HasSubstr(passage)));
    }
}

TEST(HousePages, GiveEachReaderHisOwnNumbersAndNews) {
    const Umpire umpire = bohemia();
    const std::string bulletin = umpire.succeed({"day"}).out;
    expect_all_in(bulletin, {"  The Prussian side gains D2-E2 and F7-G9\n",
                             "  4 Corps was disbanded, by the rule \"Deserters\"\n",
                             "  The Prussians: gold 33 (up 3, by the rule \"War chest\")\n",
                             "For you, from your house rules:\n  The Austrians: A minister may fall.\n"
                             "Warnings from your house rules:\n  \"Cabal\", for the Austrians: It divides by zero"});
    expect_none_in(bulletin, {"an enemy force", "leaves the map"});

    const std::string dispatch = plain_page(umpire, "players/frederick/day-001");
    expect_all_in(
        dispatch,
        {"- The rains have come.\n- **1 Corps:** The men are footsore.\n",
         R"(It took possession of Aussig and D2-E2. It lost 100 men, by the rule "Fatigue".)",
         R"(**Militia** was raised ten miles south-west of Aussig (A4) with 2,000 men, by the rule "Levy".)",
         R"(**The campaign:** weather heavy showers (changed from fair, by the rule "The sky"))",
         R"(**The Prussians:** will 5; gold 33 (up 3, by the rule "War chest"))",
         "**The Austrians:** will 1 (down 4, by the rule \"War chest\")\n", "**2 Corps and the Militia:** fatigue 0\n",
         "**F7-G9:** worth 1\n", "the Prussians hold Aussig, A5-E9, D2-E2 and F7-G9,",
         "The Prussians lost 100 men by house rules.", "On 2 May, as things stand, fords cannot be crossed",
         "for 1 Corps, the squares that a corps marches in a turn will be 2 by road, 2 across country and 1 in"});
    expect_none_in(dispatch, {"plots", "Cabal", "minister", "gold 23", "worth 82", "Deserters", "a die of"});

    const std::string post = plain_page(umpire, "public/day-001");
    expect_all_in(post, {"- The rains have come.\n", "**The Prussians:** will 5\n"});
    expect_none_in(post, {"gold", "fatigue", "worth", "footsore", "Militia", "F7-G9", "as things stand"});

    expect_all_in(plain_page(umpire, "umpire/day-001"),
                  {"## For you to rule on\n\n- **The Austrians:** A minister may fall.", "### Cabal",
                   "So plots are now 1 (up 1); you are told.", "The change in gold: 3 + d6 * 0, with a die of ",
                   "**1 Corps.** The condition: marched >= 3, with marched 3, is met.",
                   "So it passes to the Prussians."});
    EXPECT_FALSE(umpire.out.has("umpire/day-001/rules/index.md"));
    expect_all_in(plain_page(umpire, "sides/prussian/armies"), {"[Militia](", "Townsmen"});
    expect_all_in(plain_page(umpire, "sides/prussian/corps/1-corps"),
                  {"Its numbers: fatigue 1.", "number-fatigue.svg"});
    expect_all_in(plain_page(umpire, "public/charts"),
                  {"Weather. The campaign: fair on 30 April, and heavy showers on 1 May.",
                   "Austrian: 5 on 30 April, and 1 on 1 May."});
    EXPECT_TRUE(umpire.out.has("sides/prussian/charts/number-gold.svg"));
    EXPECT_FALSE(umpire.out.has("public/charts/number-gold.svg"));
}

TEST(HousePages, LongWorkingsHaveAPageOfTheirOwn) {
    Umpire umpire("");
    umpire.hide_programs();
    std::string formations;
    for (int number = 1; number <= 14; ++number) {
        formations += fmt::format(
            "<formation name='{0} Corps' at='A{0}' numbers='loot {0}'><infantry strength='1000'/></formation>", number);
    }
    umpire.campaign.write("campaign.xml", R"(<campaign name="Many" start="1813-05-01" seed="many"><rules>
      <number name="loot" for="formation"/>
      <rule name="Tithe" when="night" for="formation" if="loot above 4"><add number="loot" amount="-loot / 5"/></rule></rules>
      <map columns="5" rows="14"/><side name="French">)" +
                                              formations + R"(</side>
      <side name="Prussian"><formation name="Guard" at="E1"><infantry strength="1000"/></formation></side></campaign>)");
    umpire.succeed({"day"});
    const std::string day = plain_page(umpire, "umpire/day-001");
    expect_all_in(day, {"- And two more lines.", "(../day-001/rules/index.html)",
                        "**14 Corps:** loot 11 (down 3, by the rule \"Tithe\")",
                        "*Unchanged.* 1 Corps: loot 1. 2 Corps: loot 2."});
    expect_none_in(day, {"**9 Corps.**"});
    expect_all_in(plain_page(umpire, "umpire/day-001/rules"), {"**5 Corps.**", "**9 Corps.**", "**14 Corps.**"});
}

TEST(HouseNumbers, AreInTheStatusAndTheTablesAsFarAsTheReaderKnowsThem) {
    const Umpire umpire = bohemia();
    umpire.play(1);
    using Json = nlohmann::json;
    const Json status = umpire.status({"--as", "Prussian"});
    EXPECT_EQ(status["numbers"], Json::parse(R"({"weather": 1})"));
    EXPECT_EQ(status["sides"][0]["numbers"], Json::parse(R"({"will": 5, "gold": 33})"));
    EXPECT_EQ(status["sides"][1]["numbers"], Json::parse(R"({"will": 1})"));
    EXPECT_EQ(status["formations"][0]["numbers"], Json::parse(R"({"fatigue": 1})"));
    std::map<std::string, Json> holdings;
    for (const Json& holding : status["holdings"]) {
        holdings[holding["place"].get<std::string>()] = holding["numbers"];
    }
    EXPECT_EQ(holdings.at("Aussig"), Json::parse(R"({"worth": 8})"));
    EXPECT_EQ(holdings.at("Prague"), Json::object());

    umpire.succeed({"archive", "--only", "csv", "--as", "Prussian"});
    const std::string numbers = umpire.out.read("archive/sides/prussian/numbers.csv");
    expect_all_in(numbers, {R"(1,"1757-05-01","side","Austrian",,"will",1,,-4,"War chest","men")",
                            R"("campaign",,,"weather",1,"heavy showers",1,"The sky")"});
    expect_none_in(numbers, {"plots", R"("Austrian",,"gold")"});
    expect_all_in(umpire.out.read("archive/sides/prussian/news.csv"), {R"("1 Corps","The men are footsore.")"});
    expect_all_in(umpire.out.read("archive/sides/prussian/losses.csv"), {R"("1 Brigade","house-rule",,100)"});
}

} // namespace
} // namespace vedette
