// Edits to campaign.xml and rulings in mid-campaign: each is carried out whole and told, or refused with its cure.

#include "tests/kit/umpire/umpire.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Aken, Dessau and Calbe are on one road, with a bridge between H4 and I4. The French side begins on line 4.
class Edits : public testing::Test {
protected:
    void begin(const std::string& rules = "1813", int strength = 4000) const {
        umpire.campaign.write("campaign.xml", fmt::format(R"(<campaign format="1" name="T" start="1813-05-01" seed="x">
<rules base="{0}"></rules>
<map grid="square" columns="14" rows="8"><town name="Aken" at="A4"/><town name="Dessau" at="E4"/><town name="Calbe" at="N4"/><road class="main" path="A4 N4"/><river borders="H3|I3 H4|I4 H5|I5"/></map>
<side name="French"><depot at="Aken" main="yes" supplies="9"/>
<formation name="1 Corps" at="E4"><infantry name="1 Brigade" strength="{1}"/><infantry name="2 Brigade" strength="{1}"/></formation>
<formation name="2 Corps" at="A1"><infantry name="3 Brigade" strength="{1}"/><infantry name="4 Brigade" strength="{1}"/></formation>
</side>
<side name="Prussian"><depot at="Calbe" main="yes" supplies="9"/>
<formation name="3 Corps" at="N4"><infantry strength="{1}"/><infantry strength="{1}"/></formation></side>
</campaign>)",
                                                          rules, strength));
    }

    void edit(std::string_view from, std::string_view to) const { umpire.campaign.edit("campaign.xml", from, to); }
    void add(const std::string& french) const { edit("\n</side>", "\n" + french + "\n</side>"); }
    void rule(const std::string& ruling) const { umpire.succeed({"ruling", ruling}); }

    void take_out(const std::string& formation) const {
        std::string text = umpire.campaign.read("campaign.xml");
        const std::size_t start = text.find("<formation name=\"" + formation);
        umpire.campaign.write("campaign.xml", text.erase(start, text.find('\n', start) - start));
    }

    /// `check` and `day` must both say it, and end with that status.
    void expect_both(int status, const testing::Matcher<std::string>& words) const {
        EXPECT_THAT(umpire.expect(status, {"check"}), words);
        EXPECT_THAT(umpire.expect(status, {"day", "--no-render"}), words);
        umpire.succeed({"verify"});
    }

    const Umpire umpire{""};
};

TEST_F(Edits, AreToldOnceAndOneThatDoesNothingIsNoticed) {
    begin();
    umpire.play(1);
    edit(R"(name="1 Corps" at="E4")", R"(name="Guard" was="1 Corps" at="B2" grade="gifted")");
    edit(R"(name="3 Brigade" strength="4000")", R"(name="3 Brigade" strength="5000")");
    edit("</map>", R"(<road path="A1 A4"/></map>)");
    edit(R"(seed="x")", R"(seed="hush")");
    umpire.set("supply.range", "2");
    expect_both(0, AllOf(HasSubstr("\n  The dice are made from a new seed.\n"
                                   "  Added to the rules: set (name supply.range, value 2).\n"
                                   "  Added to the map: road (path A1 A4).\n"
                                   "  1 Corps is now called Guard.\n"
                                   "  The grade of Guard is now gifted.\n"),
                         HasSubstr("campaign.xml:5: warning: Guard is already in play, so its new place here does "
                                   "nothing. To move it, rule \"place Guard at ...\"."),
                         HasSubstr("3 Brigade of 2 Corps is already in play, so its new strength here does nothing."),
                         testing::Not(HasSubstr("hush"))));
    expect_both(0, testing::Not(HasSubstr("campaign.xml")));
}

TEST_F(Edits, LetANewcomerStartWhereAnotherBeganButNotWhereItStands) {
    begin();
    rule("place 1 Corps at B2");
    add(R"(<formation name="9 Corps" at="B2"><infantry strength="3000"/></formation>)");
    expect_both(1, HasSubstr("campaign.xml:7: 9 Corps cannot start at B2, where 1 Corps now stands."));
    edit(R"(at="B2")", R"(at="E4")");
    expect_both(0, HasSubstr("9 Corps appears at Dessau (E4), with 3,000 men."));
    EXPECT_EQ(umpire.formation("9 Corps")["at"], "E4");
}

TEST_F(Edits, PutANewHeadquartersWithItsCorpsWhereThatNowIs) {
    begin();
    rule("place 1 Corps at N8");
    rule("disband 2 Corps");
    add(R"(<headquarters commander="Ney" with="2 Corps"/>)");
    expect_both(1, HasSubstr("Ney cannot be with 2 Corps, which is out of the campaign."));
    edit(R"(with="2 Corps")", R"(with="1 Corps")");
    expect_both(0, HasSubstr("Ney appears at N8."));
    EXPECT_EQ(umpire.status()["headquarters"][0]["at"], "N8");
}

TEST_F(Edits, TakeOutADisbandedCorpsAndGiveItsNameToANewOne) {
    begin();
    rule("move 3 Brigade from 2 Corps to 1 Corps");
    rule("disband 2 Corps");
    take_out("2 Corps");
    expect_both(0, HasSubstr("2 Corps was already out of the campaign, and is now out of the file."));
    EXPECT_EQ(umpire.formation("1 Corps")["strength"], 12000);

    add(R"(<formation name="2 Corps" at="A8"><infantry name="3 Brigade" strength="2000"/></formation>)");
    expect_both(1, HasSubstr("3 Brigade is new here, but 1 Corps has had that unit already."));
    edit("3 Brigade", "4 Brigade");
    expect_both(0, HasSubstr("2 Corps appears at A8, with 2,000 men."));
    EXPECT_EQ(umpire.formation("2 Corps")["strength"], 2000);
}

TEST_F(Edits, DoNotDoubleABrigadeWhoseLineFollowsIt) {
    begin();
    rule("move 3 Brigade from 2 Corps to 1 Corps");
    rule("disband 2 Corps");
    take_out("2 Corps");
    edit("</formation>", R"(<infantry name="3 Brigade" strength="4000"/></formation>)");
    expect_both(1, HasSubstr("3 Brigade is new here, but 1 Corps has had that unit already."));
}

TEST_F(Edits, TakeAnUnnamedUnitOnlyBelowTheOthers) {
    begin();
    umpire.play(1);
    edit(R"("3 Corps" at="N4">)", R"("3 Corps" at="N4"><infantry strength="1000"/>)");
    expect_both(1, HasSubstr("campaign.xml:9: 3 Corps has infantry without names, which are known by their order"));
    edit(R"(<infantry strength="1000"/>)", "");
    edit("</formation></side>", R"(<infantry strength="1000"/></formation></side>)");
    expect_both(0, HasSubstr("Infantry 3 joins 3 Corps, with 1,000 men."));
    EXPECT_EQ(umpire.formation("3 Corps")["strength"], 9000);
}

TEST_F(Edits, RefuseAPlannedChangeThatWouldLeaveTwoInOnePlace) {
    begin("manoeuvres-1912", 4);
    edit("</rules>", R"(<set name="stacking.supports" value="no" from-day="2"/></rules>)");
    add(R"(<formation name="9 Battery" at="E4"><artillery strength="2"/></formation>)");
    umpire.play(1);
    EXPECT_THAT(umpire.expect(1, {"ruling", "move 3 Brigade from 2 Corps to 9 Battery"}),
                HasSubstr("9 Battery could then no longer share Dessau (E4) with 1 Corps."));
    expect_both(1, HasSubstr("1 Corps and 9 Battery would both be at Dessau (E4) on day 2, which stacking.supports "
                             "does not then allow. First move one of them by a ruling"));
    rule("place 9 Battery at D4");
    umpire.play(1);
}

TEST_F(Edits, RefuseABrigadeForGunsThatShareAPlace) {
    begin("manoeuvres-1912", 4);
    add(R"(<formation name="9 Battery" at="E4"><artillery strength="2"/></formation>)");
    umpire.play(1);
    edit(R"("9 Battery" at="E4">)", R"("9 Battery" at="E4"><cavalry name="9 Horse" strength="2"/>)");
    expect_both(1, HasSubstr("1 Corps and 9 Battery"));
    rule("place 9 Battery at D4");
    umpire.play(1);
}

TEST_F(Edits, RefuseRulesThatCountInAnotherMeasure) {
    begin();
    umpire.play(1);
    edit(R"(base="1813")", R"(base="hundred-minutes")");
    expect_both(1, HasSubstr("these rules count figures, but the armies in play are counted in men."));
}

TEST_F(Edits, MoveATownWithItsDepotAndGarrison) {
    begin();
    add(R"(<garrison at="Aken"><infantry strength="1000"/></garrison>)");
    rule("the depot at Aken has 77 days supplies");
    edit(R"(name="Aken" at="A4")", R"(name="Aken" at="B7")");
    expect_both(0, AllOf(HasSubstr("Aken moves from A4 to B7"), testing::Not(HasSubstr("warning"))));
    EXPECT_EQ(umpire.formation("Aken Garrison")["at"], "B7");
    const nlohmann::json depot = umpire.status()["depots"][0];
    EXPECT_EQ(depot["at"], "B7");
    EXPECT_GT(depot["supplies"], 70);
}

TEST_F(Edits, ShrinkTheMapUnlessSomebodyIsInTheWay) {
    begin();
    umpire.order(1, "2 Corps move to A8");
    rule("place 1 Corps at C8");
    umpire.play(1);
    edit(R"(rows="8")", R"(rows="7")");
    expect_both(1, HasSubstr("C8 is no longer on the map, but 1 Corps stands there. Put that part of the map back, or "
                             "first rule \"place 1 Corps at ...\"."));
    rule("place 1 Corps at C7");
    expect_both(0, AllOf(HasSubstr("In the map, rows goes from 8 to 7."), HasSubstr("The order of 2 Corps lapses")));
}

TEST_F(Edits, DoNotLoseABrokenBridge) {
    begin();
    rule("break the bridge between H4 and I4");
    edit("H3|I3 H4|I4 H5|I5", "G3|H3 G4|H4 G5|H5");
    expect_both(1, HasSubstr("the bridge between H4 and I4 is broken, and this map has no bridge there."));
    rule("mend the bridge between H4 and I4");
    umpire.play(1);
}

TEST_F(Edits, KeepAPlayerWhomARulingBroughtIn) {
    begin();
    const std::string old_player = R"(<player name="Old Player" email="old@example.org" commands="1 Corps"/>)";
    add(old_player);
    rule("give 1 Corps to New Player <new@example.org>");
    edit(old_player, "");
    umpire.home.write("new.eml", "From: new@example.org\nSubject: orders\n\n1 Corps move to E3\n");
    umpire.succeed({"orders", "new.eml"});
    expect_both(0, HasSubstr("Old Player leaves the campaign."));
    EXPECT_EQ(umpire.formation("1 Corps")["at"], "E3");
}

TEST_F(Edits, LeaveAFormationItsFirstNameForOrdersAndRulings) {
    begin();
    edit(R"(name="1 Corps")", R"(name="The Old Guard" was="1 Corps")");
    umpire.order(1, "1st Corps move to E3");
    umpire.play(1);
    EXPECT_EQ(umpire.formation("The Old Guard")["at"], "E3");
    rule("place 1 Corps at E2");
    EXPECT_EQ(umpire.formation("The Old Guard")["at"], "E2");
}

TEST_F(Edits, DoNotMusterAgainABrigadeThatWasLentAndThenMerged) {
    begin("hundred-minutes", 2);
    add(R"(<formation name="9 Corps" at="A2"><infantry strength="1"/></formation>)");
    rule("move 1 Brigade from 1 Corps to 2 Corps");
    umpire.order(1, "2 Corps merge with 9 Corps");
    umpire.play(2);
    EXPECT_EQ(umpire.formation("9 Corps")["strength"], 7);
    EXPECT_EQ(umpire.formation("1 Corps")["strength"], 2);
}

TEST_F(Edits, LeaveTheLossesOfAWaitingBattleToItsResult) {
    begin();
    umpire.set("battle.resolve", "table");
    edit(R"("3 Corps" at="N4")", R"("3 Corps" at="G4")");
    umpire.order(1, "1 Corps attack G4");
    umpire.run({"day", "--no-render"});
    for (const std::string ruling : {"1 Brigade of 1 Corps has 3 casualties", "1 Brigade of 1 Corps is shaken"}) {
        EXPECT_THAT(umpire.expect(1, {"ruling", ruling}),
                    HasSubstr("1 Corps is in the battle 1-dessau. Give its result, or cancel it, first."));
    }
    umpire.campaign.write("battles/1-dessau/result.txt", "winner: French\n[1 Corps]\n1 Brigade: 3\n");
    umpire.succeed({"fight"});
    EXPECT_EQ(umpire.formation("1 Corps")["strength"], 6800);
}

TEST_F(Edits, KeepTheSheetOfAnOpenBattleWhenTheMapGrows) {
    begin();
    umpire.set("battle.resolve", "table");
    edit(R"("3 Corps" at="N4")", R"("3 Corps" at="G4")");
    umpire.order(1, "1 Corps attack G4");
    umpire.succeed({"day", "--no-render", "--leave-open"});
    const std::string sheet = umpire.campaign.read("battles/1-dessau/table-sheet.html");
    edit(R"(rows="8")", R"(rows="40")");
    umpire.succeed({"day", "--no-render", "--leave-open"});
    EXPECT_TRUE(umpire.campaign.read("battles/1-dessau/table-sheet.html") == sheet);
}

TEST_F(Edits, RuleOnAWholeColumnAndNeverOnItsTail) {
    begin("hundred-minutes", 6);
    umpire.order(1, "1 Corps move to K4");
    umpire.play(1);
    for (const std::string ruling :
         {"1 Corps (tail) has 1 days supplies", "disband 1 Corps (tail)",
          "move 1 Brigade from 1 Corps (tail) to 2 Corps", "move 1 Brigade from 1 Corps to 1 Corps (tail)"}) {
        EXPECT_THAT(umpire.expect(1, {"ruling", ruling}), HasSubstr("is only the rear of a column. Rule on 1 Corps"));
    }
    rule("move 1 Brigade from 1 Corps to 2 Corps");
    EXPECT_EQ(umpire.formation("1 Corps")["strength"], 6);
    EXPECT_EQ(umpire.formation("2 Corps")["strength"], 18);
    umpire.play(2);
}

TEST_F(Edits, CarryHoldersSiegesBridgesAndConvoysIntoTheNextPhase) {
    begin();
    edit("</campaign>", R"(<victory last-day="9"><hold place="Aken"/></victory></campaign>)");
    rule("French hold Aken");
    rule("break the bridge between H4 and I4");
    umpire.order(1, "1 Corps leave 2 Brigade as garrison");
    umpire.play(1);
    rule("place 1 Corps at A8");
    rule("Dessau Garrison has 5 days supplies");
    rule("place 3 Corps at F4");
    umpire.order(2, "3 Corps besiege Dessau\nSend one days supplies from Calbe to I4");
    umpire.play(1);
    const nlohmann::json depots = umpire.status()["depots"];

    const Umpire next("");
    EXPECT_THAT(
        next.expect(0, {"new", "--after", umpire.campaign.text(), "--armies", "carried"}),
        HasSubstr("Prussian Convoy 1 was still on its way, with supplies for 1 day. They are in the depot at Calbe."));
    EXPECT_EQ(next.status()["depots"][1]["supplies"], depots[1]["supplies"].get<int>() + 1);
    EXPECT_EQ(next.status()["holdings"], umpire.status()["holdings"]);
    EXPECT_EQ(next.status()["holdings"].size(), 1U);
    EXPECT_EQ(next.formation("Dessau Garrison")["at"], "E4");
    EXPECT_THAT(next.campaign.read("french.xml"), HasSubstr(R"(besieged="1")"));
    next.play(1);
    next.succeed({"ruling", "mend the bridge between H4 and I4"});
    next.play(1);
    next.succeed({"ruling", "break the bridge between H4 and I4"});
    next.succeed({"verify"});
}

} // namespace
} // namespace vedette
