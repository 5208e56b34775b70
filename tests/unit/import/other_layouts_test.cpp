#include "tests/kit/umpire/umpire.hpp"
#include "tests/unit/import/imported.hpp"

namespace vedette::intake {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

ImportOutcome laid_out_as(const std::string& armies, const std::string& players = "") {
    kit::Files files{{"a.csv", armies}};
    if (!players.empty()) {
        files["p.csv"] = players;
    }
    return import_of(files, {.map = {.size = GridSize{9, 9}}});
}

TEST(GeneralsOfCorpsAndOfDivision, EachHaveTheirOwnCommand) {
    const std::string above = "Side,Corps,Corps Cdr,Ldr,Div,Div Cdr,Brigade,Men,Guns,Starts\n"
                              "North,II Corps,Hancock,+1,1st Div,Caldwell,Cross,900,,F6\n"
                              "North,II Corps,Hancock,+1,1st Div,Caldwell,Kelly,1.2k,,F6\n"
                              "North,II Corps,Hancock,+1,,,Batteries,,20,F6\n";
    const std::string below = "South,I Corps,Longstreet,+2,1st Div,Hood,Law,900,,A1\n"
                              "South,I Corps,Longstreet,+2,2nd Div,Pickett,Garnett,900,,A2\n"
                              "South,I Corps,Longstreet,+2,,,Reserve Guns,,10,A2\n"
                              "South,I Corps,Longstreet,+2,,,Pioneers,200,,A3\n";
    for (const char* own_row : {"", "South,I Corps,Longstreet,+2,,,,,,A1\n"}) {
        const ImportOutcome trial = laid_out_as(std::string(above).append(own_row).append(below));
        EXPECT_THAT(trial.made("armies.xml"),
                    HasSubstr(R"xml(<formation name="II Corps" commander="Hancock" grade="gifted" at="F6">
      <infantry name="Cross (1st Div)" strength="900"/>
      <infantry name="Kelly (1st Div)" strength="1200"/>
      <artillery name="Batteries" guns="20"/>
    </formation>
  </side>
  <side name="South">
    <group name="I Corps">
      <headquarters commander="Longstreet" grade="gifted" at="A1"/>
      <formation name="1st Div" commander="Hood" at="A1">
        <infantry name="Law" strength="900"/>
      </formation>
      <formation name="2nd Div" commander="Pickett" at="A2">
        <infantry name="Garnett" strength="900"/>
        <artillery name="Reserve Guns" guns="10"/>
      </formation>
      <formation name="I Corps Troops" at="A3">
)xml"));
        EXPECT_THAT(
            trial.said,
            AllOf(HasSubstr("a.csv:2: warning: Caldwell is left out, since his division marches with II Corps."),
                  HasSubstr("the divisions of I Corps march apart, so this goes with 2nd Div.")));
    }
}

TEST(ABrigadeOfACavalryCorps, IsHorseUnlessItSaysOtherwise) {
    EXPECT_THAT(laid_out_as("Side,Corps,Unit,Men\nNorth,Cavalry Corps,1st Bde,900\n,,9th Line,800\n,,Battery,100\n"
                            "South,I Corps,2nd Bde,700\n")
                    .made("armies.xml"),
                AllOf(HasSubstr(R"(<cavalry name="1st Bde")"), HasSubstr(R"(<infantry name="9th Line")"),
                      HasSubstr(R"(<artillery name="Battery")"), HasSubstr(R"(<infantry name="2nd Bde")")));
}

TEST(AnOutlineInOneColumn, HasItsBodiesFoundAndTheirTotalsLeftOut) {
    EXPECT_THAT(laid_out_as("Unit,General,Men,Starts\nFRENCH\nI Corps,Ney,5000,A1\n1st Division,,3000\n1st Bde,,1000\n"
                            "2nd Bde,,2000\n2nd Division\n3rd Bde,,2000\nPRUSSIANS\nMain Body,Blücher,,F6\n"
                            "Guards,,800\n")
                    .made("armies.xml"),
                HasSubstr(R"xml(<formation name="I Corps" commander="Ney" at="A1">
      <infantry name="1st Bde (1st Division)" strength="1000"/>
      <infantry name="2nd Bde (1st Division)" strength="2000"/>
      <infantry name="3rd Bde (2nd Division)" strength="2000"/>
    </formation>
  </side>
  <side name="Prussians">
    <formation name="Main Body" commander="Blücher" at="F6">
      <infantry name="Guards" strength="800"/>
)xml"));
    EXPECT_THAT(
        laid_out_as("Side,Unit,Men\nFrench,I Corps,9000\n,II Corps,9000\nPrussian,III Corps,9000\n").made("armies.xml"),
        HasSubstr("<formation name=\"I Corps\">\n      <infantry name=\"I Corps\" strength=\"9000\"/>"));
}

constexpr const char* danube_armies =
    "Side,Corps,General,Unit,Type,Men\nAustrian,I Korps,Bubna,1st,,900\n"
    ",II Korps,Hiller,2nd,,900\n,,Hiller,Escort,Staff,50\nFrench,III Corps,Davout,3rd,,900\n"
    ",Depots,Dumas,,,\n";

TEST(WhatBecomesAHeadquarters, IsNamed) {
    EXPECT_THAT(
        laid_out_as(danube_armies).said,
        AllOf(HasSubstr("a.csv:4: warning: its strength is left out, since a headquarters has no troops."),
              HasSubstr("a.csv:6: warning: Depots has no troops, so it is taken as the headquarters of French.")));
}

TEST(AListOfPlayers, MayBeKeptAsAClubKeepsIt) {
    const ImportOutcome trial =
        laid_out_as(danube_armies, "First name,Surname,Nation,Character\nPlayer,One,Austria,GM Bubna\n"
                                   "Player,One,Austrians,Hiller\nPlayer,Two,France,Army commander\nTBA,,France,Davout\n"
                                   "Player,Three,,GM\n");
    EXPECT_THAT(trial.made("armies.xml"),
                AllOf(HasSubstr(R"(<player name="Player One" commands="I Korps, II Korps"/>)"),
                      HasSubstr(R"(<player name="Player Two" commands="French"/>)"), Not(HasSubstr("TBA")),
                      Not(HasSubstr("Player Three"))));
    EXPECT_THAT(trial.said, HasSubstr("p.csv:5: warning: this row is left out, since it names no player."));
}

TEST(AChiefOfOneArm, IsNotGivenTheWholeSide) {
    EXPECT_THAT(laid_out_as(danube_armies, "Player,Side,Commands,Role\nOne,Austrian,II Korps,Chief of cavalry\n")
                    .made("armies.xml"),
                HasSubstr(R"(<player name="One" commands="II Korps"/>)"));
    EXPECT_THAT(laid_out_as(danube_armies, "Player,Side,Role\nOne,Austrian,Chief engineer\n").said,
                HasSubstr("p.csv:2: this side has no army or formation \"Chief engineer\"."));
}

TEST(ATownCalledSum, IsNoRowOfTotals) {
    EXPECT_THAT(import_of({{"t.csv", "Town,Lat,Lon\nSum,50,10\nBrook,50,10.3\n"}}).made("map.xml"),
                HasSubstr(R"(<town name="Sum")"));
}

TEST(TheMapsOwnPicture, IsRefusedByCheckIfItIsCutShort) {
    const Umpire umpire("");
    const std::string whole = read_file(data_folder() / "docs/magdeburg.png");
    umpire.home.write("scan.png", whole);
    umpire.expect(0, {"import", "scan.png", "--size", "12x9"});
    umpire.expect(0, {"check"});
    umpire.campaign.write("scan.png", whole.substr(0, whole.size() / 2));
    EXPECT_THAT(umpire.expect(1, {"check"}), HasSubstr("scan.png: this is damaged or cut short."));
}

} // namespace
} // namespace vedette::intake
