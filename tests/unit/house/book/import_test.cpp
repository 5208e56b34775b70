#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

class TableImport : public testing::Test {
protected:
    kit::Ran import_as(const std::string& file, const std::string& text) const {
        umpire.home.write(file, text);
        return umpire.run({"import", file, "--again"});
    }

    /// What a sheet makes, without its blanks.
    std::string xml_of(const std::string& text) const {
        const kit::Ran ran = import_as("luck.csv", text);
        EXPECT_EQ(ran.status, 0) << ran.err;
        const std::string xml = join(split(umpire.campaign.read("table-luck.xml"), "\n"), "");
        return xml.substr(xml.find("<table"), xml.find("</parts>") - xml.find("<table"));
    }

    const Umpire umpire{"tests/cases/house-everything"};
};

TEST_F(TableImport, MakesAnEffectOfEachCellHoweverTheSheetWasSaved) {
    const std::string made =
        R"(<table name="Luck" throw="2d6"><row on="2 to 3"><tell>Fever, &amp; worse.</tell><lose share="2.5"/>)"
        R"(<add number="gold" amount="-1000"/><halt/></row><row on="4-10"/><row on="11 or more">)"
        R"(<add number="gold" amount="d6"/><make number="weather" value="'rain'"/></row></table>)";
    EXPECT_EQ(xml_of("2d6,Tell,Lose %,Gold,Weather,Halt\n2 to 3,\"Fever, & worse.\",2.5E+00,-1000,,yes\n4-10\n"
                     "11 or more,,,d6,rain,\n"),
              made);
    EXPECT_EQ(
        xml_of("\xEF\xBB\xBFMy table;;\r\n\r\nRoll (2d6);EVENT;Losses;Gold;Weather;Halt?\r\n"
               "2 to 3;Fever, & worse.;2,5%;(1.000);;x\r\n;;;\r\n4 – 10;-;0%;0;;no\r\n≥11;;;d6;;\r\n;;;;Rain\r\n"),
        made);
    EXPECT_EQ(xml_of("Card,Halt\n1-2,\n,x\n"),
              R"(<table name="Luck" deck="yes"><row on="1-2"/><row><halt/></row></table>)");
}

TEST_F(TableImport, TakesNoDecimalPointForAMarkOfThousands) {
    EXPECT_EQ(
        xml_of("d4,Lose %,Gold\n1,2.500,-0.125\n2,\"12,500%\",1.125E+00\n3,\"0,500%\",\"1,500\"\n4,10.00,2E+03\n"),
        R"(<table name="Luck" throw="d4"><row on="1"><lose share="2.500"/><add number="gold" amount="-0.125"/></row>)"
        R"(<row on="2"><lose share="12.500"/><add number="gold" amount="1.125"/></row>)"
        R"(<row on="3"><lose share="0.500"/><add number="gold" amount="1500"/></row>)"
        R"(<row on="4"><lose share="10"/><add number="gold" amount="2000"/></row></table>)");
    EXPECT_THAT(xml_of("d6,Gold\n1-6,(2.5)\n"), HasSubstr(R"(amount="-2.5")"));
}

TEST_F(TableImport, FindsTheCodesOfAKeyInAnyColumn) {
    const std::string grid = "d6,1:1,2:1\n1-3,AL,Key\n4-6,Key,Key\n\n";
    const std::string made = xml_of(grid + "Code,Winner,Result\nAL,defender,Repulsed.\nKey,attacker,\n");
    EXPECT_THAT(made, HasSubstr(R"(<row on="1-3"><win who="defender"/><tell to="all">Repulsed.</tell></row>)"));
    EXPECT_EQ(xml_of(grid + "Winner,Code,Result\ndefender,AL,Repulsed.\nattacker,Key,\n"), made);
    EXPECT_EQ(xml_of(grid + "Winner,Result,Code\ndefender,Repulsed.,AL\nattacker,,Key\n"), made);
}

TEST_F(TableImport, SaysWhatItLeavesOutOrGuesses) {
    const kit::Ran ran = import_as("luck.csv", "Throw,Tell,Golld,Notes\n1-5,,,\n6,Luck.,3,rare\n");
    EXPECT_THAT(ran.err, testing::AllOf(HasSubstr(R"(the column "Golld" is left out. Did you mean "gold"?)"),
                                        HasSubstr(R"(the column "Notes" is left out.)"), HasSubstr("taken to be d6")));
    EXPECT_THAT(ran.out, HasSubstr(R"(Put <include file="table-luck.xml"/> inside <rules>)"));
}

TEST_F(TableImport, RefusesWhatIsWrongOrDoubtfulByItsLine) {
    for (const auto& [sheet, cause] :
         {std::pair("d6,Tell\n1,A.\n04-Feb,B.\n", "luck.csv:3: the spreadsheet has made a date"),
          {"d6,Lose\n1-6,10\n", R"(luck.csv:2: "10" under "Lose" may be men or a share)"},
          {"d6,Tell\n1,A.\n3-6,B.\n", "luck.csv:3: the table Luck has no row for 2"},
          {"d6,Gold\n1-6,lot * 2\n", R"(luck.csv:2: in amount="lot * 2", at letter 1)"},
          {"d6,Weather\n1-6,rian\n", R"(Did you mean "rain"?)"},
          {"Throw,Tell\n3-7,A.\n", "luck.csv:1: this does not say what is thrown"},
          {"d6,1:1,2:1\n1-6,AE,DE\n", R"(luck.csv:2: nothing says what "AE" means)"}}) {
        EXPECT_THAT(import_as("luck.csv", sheet).err, HasSubstr(cause));
        EXPECT_FALSE(umpire.campaign.has("table-luck.xml"));
    }
}

TEST_F(TableImport, ChoosesAColumnByMonthOrByANumber) {
    EXPECT_THAT(xml_of("d6,Nov-Feb,March to October\n1-3,rain,fair\n4-6,rain,rain\n"),
                testing::StartsWith(
                    R"(<table name="Luck" throw="month"><row on="11, 12, 1, 2"><throw table="Luck Nov-Feb"/>)"));
    EXPECT_THAT(
        xml_of("d6,gold 0-9,gold 10+\n1-6,Grumbles.,Cheers.\n"),
        testing::AllOf(testing::StartsWith(R"(<table name="Luck" throw="gold"><row on="0-9">)"),
                       HasSubstr(R"(<table name="Luck gold 10+" throw="d6"><row on="1-6"><tell>Cheers.</tell>)")));
}

TEST_F(TableImport, SettlesBattlesByAGridOfOddsRoundedDown) {
    const std::string tables = xml_of("d6 \\ Odds,1:3,01:01:00,1.5:1\n1-3,AL,AL,EX\n4-6,AL,EX,DL\n\n"
                                      "Code,Winner,Attacker loses,Defender loses,Tell\nAL,defender,20%,5%\n"
                                      "EX,draw,10%,10%\nDL,attacker,5%,20%,A rout.\n");
    for (const auto& [attackers, die, left] : {std::tuple(1000, 6, 3800),
                                               {3999, 6, 3800},
                                               {4000, 6, 3600},
                                               {5999, 6, 3600},
                                               {6000, 6, 3200},
                                               {6000, 3, 3600},
                                               {12000, 4, 3200}}) {
        kit::Sandbox game(R"(<campaign name="Odds" start="1813-05-01" seed="odds"><rules base="1813">
          <set name="combat" value="results-table"/><set name="combat.table" value="Luck"/>)" +
                          tables +
                          R"(</rules><map columns="12" rows="9"/><side name="French"><formation name="4 Corps" at="C5">
          <infantry strength=")" +
                          std::to_string(attackers) + R"("/></formation></side><side name="Prussian">
          <formation name="1 Corps" at="F5"><infantry strength="4000"/></formation></side></campaign>)");
        game.give_dice("Luck", {die});
        game.order("4 Corps attack 1 Corps");
        game.move();
        game.fight_by_computer();
        EXPECT_EQ(game.piece("1 Corps").strength(), left) << attackers << " with a " << die;
    }
}

TEST(ColumnsOfNumbers, GiveSidesFormationsAndPlacesTheirStart) {
    const Umpire umpire("");
    umpire.campaign.write("campaign.xml",
                          R"xml(<campaign name="Purse" start="1813-05-01" seed="purse"><rules base="1813">
        <number name="gold" for="side"/><number name="morale" for="formation" start="5"/><number name="worth" for="place"/>
        <rule name="Tax" when="night" for="side" if="is('French') and holds('Halle')"><add number="gold" amount="1"/></rule>
      </rules><include file="map.xml"/><include file="armies.xml"/></campaign>)xml");
    umpire.home.write("squares.csv", "Square,Town,Worth,Gold\nA1,Halle,8,1\nB2,,3\nF6\n");
    umpire.home.write("armies.csv", "Side,Gold,Corps,At,Morale,Unit,Strength\nFrench,\"1,200\",4 Corps,A1,,Foot,4000\n"
                                    ",,,,7.00,Guard,1000\nPrussian,,1 Corps,F6,,Line,4000\n");
    EXPECT_THAT(umpire.succeed({"import", "squares.csv", "armies.csv"}).err,
                HasSubstr(R"(the column "Gold" is left out, since that number has for="side".)"));
    for (const auto& [number, owner, value] : {std::tuple("gold", "French", 1200),
                                               {"gold", "Prussian", 0},
                                               {"morale", "4 Corps", 7},
                                               {"morale", "1 Corps", 5},
                                               {"worth", "Halle", 8},
                                               {"worth", "B2", 3}}) {
        EXPECT_EQ(umpire.json({"rules", "--try", number, "--for", owner})["answers"][0]["value"], value) << owner;
    }
    umpire.home.edit("armies.csv", "A1,,Foot", "A1,6,Foot");
    EXPECT_THAT(umpire.expect(1, {"import", "armies.csv", "--again"}),
                HasSubstr(R"(armies.csv:3: morale is "6" above, and "7" here.)"));
    umpire.home.write("towns.csv", "Town,X,Y,Worth\nHalle,0,0,4\nLeipzig,20,0,\n");
    umpire.succeed({"import", "towns.csv", "--again", "--guess-roads"});
    EXPECT_THAT(umpire.campaign.read("map.xml"), HasSubstr(R"(numbers="worth 4")"));
}

} // namespace
} // namespace vedette
