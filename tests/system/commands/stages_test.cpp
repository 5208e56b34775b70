#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

constexpr const char* magdeburg_result = "battles/2-magdeburg/result.txt";

TEST(Stages, ABattleWaitsForTheTableAndTheDayResumesFromItsResult) {
    const Umpire umpire;
    order_an_attack_on_magdeburg(umpire);
    EXPECT_THAT(umpire.expect(3, {"day", "--days", "5", "--no-render"}), HasSubstr(magdeburg_result));
    const auto waiting = umpire.status();
    EXPECT_EQ(waiting["day"], 2);
    EXPECT_EQ(waiting["date"], "1813-05-02");
    EXPECT_EQ(waiting["next"], "fight");
    EXPECT_EQ(waiting["battles"][0]["state"], "queued");
    EXPECT_EQ(waiting["battles"][0]["table"], nlohmann::json::array({"F4", "H6"}));
    EXPECT_TRUE(waiting["battles"][0]["winner"].is_null());

    const auto before = umpire.campaign.files();
    umpire.expect(3, {"day", "--no-render"});
    umpire.expect(3, {"move"});
    umpire.expect(3, {"night"});
    EXPECT_EQ(umpire.campaign.files(), before);

    umpire.campaign.edit(magdeburg_result, "\nwinner:\n", "\nwinner: French\n");
    umpire.campaign.edit(magdeburg_result, "13 Infantry Brigade: 0", "13 Infantry Brigade: 1");
    EXPECT_THAT(umpire.expect(0, {"day", "--no-render"}), HasSubstr("13 Infantry Brigade: was 0, now 1"));
    EXPECT_EQ(umpire.status()["next"], "move");
    EXPECT_EQ(umpire.status()["battles"][0]["winner"], "French");
    EXPECT_EQ(umpire.formation("4 French Corps")["strength"], 9600);
    EXPECT_EQ(umpire.formation("1 Prussian Corps")["at"], "J5");
    EXPECT_EQ(umpire.formation("4 French Corps", {"--day", "1"})["at"], "E5");
    EXPECT_EQ(umpire.formation("4 French Corps", {"--day", "0"})["at"], "C5");
}

TEST(Stages, GiveTheSameJournalAsDay) {
    const Umpire whole("campaigns/magdeburg-1813");
    const Umpire staged("campaigns/magdeburg-1813");
    whole.expect(0, {"day", "--days", "5", "--auto", "--no-render"});
    for (int day = 1; day <= 5; ++day) {
        staged.expect(0, {"move"});
        staged.expect(0, {"fight", "--auto"});
        staged.expect(0, {"night"});
    }
    EXPECT_TRUE(whole.campaign.has("journal/day-004/2-fight.xml"));
    EXPECT_EQ(staged.journal(), whole.journal());
}

TEST(Stages, UndoAndThenDayGiveTheSameJournalAgain) {
    const Umpire umpire;
    order_an_attack_on_magdeburg(umpire);
    umpire.expect(0, {"day", "--auto", "--no-render"});
    const auto after_one = umpire.journal();
    umpire.expect(0, {"day", "--auto", "--no-render"});
    const auto after_two = umpire.journal();
    const auto day_two = umpire.campaign.files("journal/day-002");

    umpire.expect(0, {"undo"});
    EXPECT_EQ(umpire.journal(), after_one);
    EXPECT_EQ(umpire.campaign.files("undone/day-002"), day_two);
    umpire.expect(0, {"undo"});
    EXPECT_EQ(umpire.status()["day"], 0);
    EXPECT_THAT(umpire.expect(1, {"undo"}), HasSubstr("nothing to undo"));
    umpire.expect(0, {"day", "--days", "2", "--auto", "--no-render"});
    EXPECT_EQ(umpire.journal(), after_two);
}

TEST(Stages, AnOldFormWhoseNamesHaveChangedIsSetAsideAndDoesNotStopTheDay) {
    const Umpire umpire;
    order_an_attack_on_magdeburg(umpire);
    umpire.expect(3, {"day", "--days", "2", "--no-render"});
    umpire.expect(0, {"undo"});
    const std::string old_form = umpire.campaign.read(magdeburg_result) + "\nThe Old Name: 0\n";
    umpire.campaign.write(magdeburg_result, old_form);
    umpire.expect(0, {"check"});
    EXPECT_THAT(umpire.expect(3, {"day", "--no-render"}), HasSubstr("its old result is set aside"));
    EXPECT_EQ(umpire.campaign.read("battles/2-magdeburg/result-before-undo-1.old"), old_form);
    umpire.campaign.write(magdeburg_result, old_form);
    umpire.expect(1, {"check"});
    umpire.expect(1, {"day", "--no-render"});
}

TEST(Stages, AnOldResultIsAppliedAfterAnUndoOnlyIfTheBattleIsTheSame) {
    const Umpire umpire;
    order_an_attack_on_magdeburg(umpire);
    umpire.campaign.write(magdeburg_result, "winner: French");
    umpire.expect(0, {"day", "--days", "2", "--no-render"});
    umpire.expect(0, {"undo"});
    umpire.expect(0, {"day", "--no-render"});
    umpire.expect(0, {"undo"});
    umpire.expect(0, {"ruling", "place 5 French Corps at E4"});
    EXPECT_THAT(umpire.expect(3, {"day", "--no-render"}), HasSubstr("its old result is set aside"));
    EXPECT_EQ(umpire.campaign.read("battles/2-magdeburg/result-before-undo-1.old"), "winner: French");
    EXPECT_THAT(umpire.campaign.read(magdeburg_result), HasSubstr("[5 French Corps]"));
}

TEST(Stages, MistakesInTheXmlAndTheOrdersAreNamedTogetherAndChangeNothing) {
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", "walled=", "waled=");
    umpire.order(1, "4 French Corps move to M5\n5 French Corps hold\n5 French Corps move to E5 (Colbitz)");
    const auto before = umpire.campaign.files();
    for (const char* command : {"check", "day", "move"}) {
        const kit::Ran ran = umpire.run({command});
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(
            ran.err,
            testing::AllOf(HasSubstr("campaign.xml:9: <town> has no attribute \"waled\". Did you mean \"walled\"?"),
                           HasSubstr("orders/1/umpire.txt:1: "), HasSubstr("the columns are A to L"),
                           HasSubstr("orders/1/umpire.txt:3: "), HasSubstr("E5 is Seehausen, and Colbitz is H2")));
    }
    EXPECT_EQ(umpire.campaign.files(), before);

    umpire.campaign.edit("campaign.xml", "waled=", "walled=");
    umpire.expect(0, {"day", "--anyway", "--no-render"});
    EXPECT_EQ(umpire.formation("4 French Corps")["at"], "C5");
}

TEST(Stages, AMistakeInAResultKeepsEvenTheMarchingOutOfTheJournal) {
    const Umpire umpire;
    order_an_attack_on_magdeburg(umpire);
    umpire.expect(0, {"day", "--no-render"});
    umpire.campaign.write(magdeburg_result, "winner: Frnch\n13 Infantry Brigade: 11");
    const auto before = umpire.campaign.files();
    EXPECT_THAT(umpire.expect(1, {"day"}),
                testing::AllOf(HasSubstr("battles/2-magdeburg/result.txt:1: "), HasSubstr("result.txt:2: ")));
    EXPECT_EQ(umpire.campaign.files(), before);
}

TEST(Stages, APreviewTellsTheDayAndChangesNothing) {
    const Umpire umpire;
    order_an_attack_on_magdeburg(umpire);
    const auto before = umpire.campaign.files();
    EXPECT_THAT(umpire.expect(3, {"day", "--preview", "--days", "2"}), HasSubstr("Battle is joined at Magdeburg"));
    EXPECT_EQ(umpire.campaign.files(), before);
    EXPECT_TRUE(umpire.out.read("umpire/preview.png").starts_with("\x89PNG"));
}

TEST(Stages, ThreeBattlesAtOnceGoToTheComputerAResultFileAndAWeeksWait) {
    const Umpire umpire("campaigns/magdeburg-1813");
    umpire.campaign.remove("orders");
    umpire.campaign.edit("campaign.xml", R"(<rules base="1813"/>)",
                         R"(<rules><set name="battle.resolve" value="table"/></rules>)");
    for (const char* placing :
         {"4 French Corps at F2", "1 Prussian Corps at H2", "5 French Corps at A5", "2 Prussian Corps at C5",
          "6 French Corps at F8", "3 Prussian Corps at H7", "4 Prussian Corps at L1"}) {
        umpire.expect(0, {"ruling", std::string("place ") + placing});
    }
    umpire.order(
        1, "4 French Corps attack H2\n5 French Corps attack C5\n6 French Corps attack H7\n4 Prussian Corps move to L9");
    umpire.expect(3, {"day", "--computer", "Helmstedt", "--no-render"});
    umpire.campaign.write("battles/1-calbe/result.txt", "winner: Prussian\n21 brigade: 2");
    for (int day = 1; day <= 7; ++day) {
        umpire.expect(0, {"day", "--leave-open", "--no-render"});
    }
    const auto first_day = umpire.status({"--day", "1"})["battles"];
    EXPECT_EQ(std::ranges::count(first_day, "fought",
                                 [](const auto& battle) { return battle["state"].template get<std::string>(); }),
              2);
    EXPECT_EQ(umpire.status()["battles"].size(), 1U);
    EXPECT_EQ(umpire.status()["battles"][0]["id"], "1-colbitz");
    EXPECT_EQ(umpire.formation("4 Prussian Corps")["at"], "L9");
    for (const char* corps : {"4 French Corps", "1 Prussian Corps"}) {
        EXPECT_EQ(umpire.formation(corps)["supplies"], 3);
        EXPECT_EQ(umpire.formation(corps)["strength"], 18'000);
    }

    umpire.expect(3, {"day", "--no-render"});
    umpire.campaign.write("battles/1-colbitz/result.txt", "winner: French");
    umpire.expect(0, {"day", "--no-render"});
    EXPECT_EQ(umpire.status()["day"], 8);
    EXPECT_EQ(umpire.formation("1 Prussian Corps")["at"], "J2");
    EXPECT_EQ(umpire.formation("1 Prussian Corps", {"--day", "7"})["at"], "H2");
}

TEST(Stages, ASettingSendsOnlyLargeOrCloseBattlesToTheTable) {
    for (const auto& [setting, status] : std::map<std::string, int>{{R"(name="battle.table-from" value="3")", 0},
                                                                    {R"(name="battle.table-odds" value="150")", 0},
                                                                    {R"(name="battle.table-odds" value="200")", 3}}) {
        const Umpire umpire;
        umpire.campaign.edit("campaign.xml", "</rules>", "<set " + setting + "/></rules>");
        order_an_attack_on_magdeburg(umpire);
        umpire.expect(status, {"day", "--days", "2", "--no-render"});
    }
}

TEST(Stages, TheCampaignStopsAtItsVerdict) {
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", R"(last-day="14")", R"(last-day="1")");
    order_an_attack_on_magdeburg(umpire);
    EXPECT_THAT(umpire.expect(0, {"day", "--days", "3", "--no-render"}), HasSubstr("Verdict: the Prussian side wins"));
    EXPECT_EQ(umpire.status()["verdict"]["winner"], "Prussian");
    EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr("The campaign is over"));
}

} // namespace
} // namespace vedette
