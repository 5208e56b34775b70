#include "pipeline/formats/naming.hpp"
#include "pipeline/formats/orders/names.hpp"
#include "tests/kit/umpire/umpire.hpp"
#include "tests/unit/import/imported.hpp"

namespace vedette::intake {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

ImportOutcome talavera_as_kept() {
    kit::Files files;
    for (const std::string name : {"order-of-battle.csv", "players.csv", "squares.csv"}) {
        files[name] = read_file(data_folder() / "tests/cases/as-kept" / name);
    }
    return import_of(files);
}

/// On a blank map.
ImportOutcome kept_as(const std::string& armies, const std::string& players = "", const std::string& rules = "1813") {
    kit::Files files{{"a.csv", armies}};
    if (!players.empty()) {
        files["p.csv"] = players;
    }
    return import_of(files, {.map = {.size = GridSize{9, 9}}, .rules = rules});
}

TEST(SheetsAsKept, KeepTheirDivisionsGunsQualityStartsAndGenerals) {
    const std::string armies = talavera_as_kept().made("armies.xml");
    EXPECT_THAT(armies, HasSubstr(R"xml(  <side name="French">
    <headquarters commander="King Joseph" grade="poor" at="Madrid"/>
    <formation name="I Corps" commander="Victor" at="Talavera">
      <infantry name="9e Léger (Ruffin's Division)" strength="1600" grades="CA SA"/>
      <infantry name="24e Ligne (Ruffin's Division)" strength="1800" grades="CA"/>
      <infantry name="Laplanne's Bde (Lapisse's Division)" strength="3400" grades="CA"/>
      <infantry name="Solignac's Bde (Lapisse's Division)" strength="3450" grades="CB"/>
      <infantry name="Cassagne's Bde (Villatte's Division)" strength="3100" grades="CB"/>
      <cavalry name="Beaumont's Chasseurs (Villatte's Division)" strength="980" grades="CA" type="light"/>
      <artillery name="I Corps Artillery" guns="30" grades="CB"/>
    </formation>
)xml"));
    for (const char* line : {R"(<headquarters commander="Wellesley" grade="gifted" at="Plasencia"/>)",
                             R"(<infantry name="Guards Bde" strength="2050" grades="CA FA" elite="yes"/>)",
                             R"(<artillery name="Rettberg's Battery" guns="6" grades="CA"/>)",
                             R"(<cavalry name="Albuquerque's Horse" strength="2500" grades="CC" type="heavy"/>)",
                             R"(<player name="French CinC" email="french@example.org" commands="French"/>)",
                             R"(<player name="French II Corps" email="second@example.org" commands="II Corps"/>)",
                             R"(email="division@example.org" commands="2nd Division"/>)"}) {
        EXPECT_THAT(armies, HasSubstr(line));
    }
}

TEST(SheetsAsKept, HaveWhatIsLeftOutNamed) {
    EXPECT_THAT(
        talavera_as_kept().said,
        HasSubstr(
            R"said(order-of-battle.csv:1: warning: "TALAVERA 1809 - ORDER OF BATTLE (v3)" is above the headings, and is taken as a title.
order-of-battle.csv:3: warning: the column "Notes" is left out.
order-of-battle.csv:12: warning: this row of totals is left out.
)said"));
}

TEST(SheetsAsKept, MakeACampaignThatIsPlayed) {
    const Umpire umpire("tests/cases/as-kept");
    const std::string folder = umpire.campaign.text();
    umpire.expect(0, {"import", folder + "/order-of-battle.csv", folder + "/players.csv", folder + "/squares.csv"});
    umpire.expect(0, {"check"});
    umpire.order(1, "II Corps move to K1\n");
    umpire.expect(0, {"day", "--no-render"});
    EXPECT_THAT(umpire.formation("II Corps").dump(), HasSubstr("K1"));
}

TEST(ARiverInASheet, IsListedFromItsSourceDown) {
    EXPECT_THAT(talavera_as_kept().made("map.xml"),
                AllOf(HasSubstr(R"(borders="R6|R7 Q6|Q7 )"), HasSubstr(R"( C8|D8 C8|C9 B9|C9 B9|B10"/>)")));
    const std::string tributary = "Square,River,River name\nA1,E,Elbe\nA2,E,Elbe\nB1,S,Havel\nC1,S,Havel\nD3,,\n";
    EXPECT_THAT(import_of({{"a.csv", tributary}}).made("map.xml"),
                AllOf(HasSubstr(R"(borders="A1|B1 A2|B2")"), HasSubstr(R"(borders="C1|C2 B1|B2")")));
    EXPECT_THAT(import_of({{"a.csv", "Hex,Terrain,River\nA1,marsh,SE\nA2,,NE SE\nC3,,\n"}}).made("map.xml"),
                HasSubstr(R"(borders="A2|B2 A2|B1 A1|B1")"));
}

TEST(AnOrderOfBattle, GivesTheSameHoweverItIsLaidOut) {
    const std::string expected = kept_as("Side,Corps,Commander,Grade,At,Unit,Arm,Strength,Grades\n"
                                         "French,I Corps,Ney,gifted,A1,1st Line,infantry,3000,CA\n"
                                         ",,,,,Cuirassiers,cavalry,800,CC\n"
                                         "Prussian,II Corps,Yorck,poor,F6,Landwehr,infantry,2000,CB\n")
                                     .files.at("armies.xml");
    for (const char* sheet : {
             // Every cell filled, with totals among them.
             "Troop type,Regiment,Effectives,Morale,Country,Formation,Leader,Rating,Location\n"
             "Line Inf,1st Line,c. 3000,Seasoned,French,I Corps,Ney,Brilliant,A1\n"
             "Hvy Cav,Cuirassiers,800 men,Green,French,I Corps,Ney,Brilliant,A1\n"
             ",Sub-total,3800,,French,I Corps,,,\n"
             "Foot,Landwehr,2000,Trained,Prussian,II Corps,Yorck,Inept,F6\n"
             ",,5800,,,,,,\n",
             // Sides as banners, and a row for each corps with its total and its general's quality.
             "FRENCH ARMY\nCorps,General,Starts at,Brigade,Men,Quality\n"
             "I Corps,Ney,A1,,3800,Excellent\n,,,1st Line,3000,Vet\n,,,Cuirassiers,800,Conscript\n\n"
             "PRUSSIAN ARMY\nCorps,General,Starts at,Brigade,Men,Quality\n"
             "II Corps,Yorck,F6,,,Poor\n,,,Landwehr,2000,Regular\n,,,Still to be painted,,\n",
             // A quality for the generals, and another for the troops.
             "Side,Corps,General,Quality,At,Unit,Men,Quality\nFrench,I Corps,Ney,Able,A1,1st Line,3000,Veteran\n"
             ",,,,,Cuirassiers,800,Raw\nPrussian,II Corps,Yorck,-1,F6,Landwehr,2000,Line\n",
             // Armies for sides, Grade for the troops, and ditto marks.
             "Army,Corps,Commander,Start,Unit,Strength,Grade\n"
             "French,I Corps,Ney (good),A1,1st Line,3000,Veteran\n"
             "ditto,\"\"\"\",,,Cuirassiers,800,Raw\n"
             "Prussian,II Corps,\"Yorck, poor\",F6,Landwehr,2000,Line\n",
             // One column for corps and units, with a row for each general.
             "Side,Name,Type,Men,Class,Square\nFrench,I Corps,,,,A1\n,Ney,General,,Good,\n,1st Line,Line,3000,A,\n"
             ",Cuirassiers,Heavy,800,C,\nPrussian,II Corps,,,,F6\n,Yorck,General,,Bad,\n,Landwehr,Line,2000,B,\n",
         }) {
        EXPECT_EQ(kept_as(sheet).made("armies.xml"), expected) << sheet;
    }
}

TEST(AnOrderOfBattle, MayHaveBannersForItsSides) {
    const std::string armies = kept_as("Corps,Unit,Men\nANGLO-ALLIED ARMY\nI Corps,Guards,900\nPicton\n,Kempt,900\n"
                                       "Army of the North\nII Corps,1st,900\n")
                                   .made("armies.xml");
    EXPECT_THAT(armies, AllOf(HasSubstr(R"(<side name="Anglo-Allied">)"), HasSubstr(R"(<formation name="Picton">)"),
                              HasSubstr(R"(<side name="Army of the North">)")));
}

TEST(AnOrderOfBattle, HasItsNamesakesToldApart) {
    const ImportOutcome trial = kept_as("Side,Corps,Division,Unit,Arm,Strength\n"
                                        "French,1 Corps,1 Division,Foot Battery,artillery,200\n"
                                        "French,1 Corps,2nd,Foot Battery,artillery,200\n"
                                        "Prussian,1 Corps,,Jäger,,400\n,,,Jäger,,500\n",
                                        "Player,Side,Commands\nWest,French,I Corps\nEast,Prussian,1 Corps\n");
    EXPECT_THAT(trial.made("armies.xml"), HasSubstr(R"xml(    <formation name="French 1 Corps">
      <artillery name="Foot Battery (1 Division)" strength="200"/>
      <artillery name="Foot Battery (2nd Division)" strength="200"/>
    </formation>
    <player name="West" commands="French 1 Corps"/>
  </side>
  <side name="Prussian">
    <formation name="Prussian 1 Corps">
      <infantry name="Jäger" strength="400"/>
      <infantry name="Jäger 2" strength="500"/>
    </formation>
    <player name="East" commands="Prussian 1 Corps"/>
)xml"));
    EXPECT_THAT(trial.said,
                HasSubstr("a.csv:5: warning: Prussian 1 Corps has another Jäger, so this is called Jäger 2."));
}

TEST(AUnitOfADivision, IsKnownByItsOwnName) {
    Piece corps;
    corps.units = {{.key = {"a"}, .name = "1 Brigade (2 Division)"}, {.key = {"b"}, .name = "2 Brigade (1 Division)"}};
    EXPECT_THAT(units_named("2nd Brigade", corps.units), testing::ElementsAre(&corps.units[1]));
    const std::vector<orders::Token> tokens = orders::tokenise("1 Brigade");
    orders::Cursor cursor(tokens);
    EXPECT_EQ(orders::take_units(cursor, corps), std::vector{corps.units[0].key});
}

TEST(Divisions, MarchByThemselvesIfTheyStartApartOrHaveNoCorps) {
    const ImportOutcome trial = kept_as("Side,Corps,Division,General,Brigade,Men,Starts\n"
                                        "French,I Corps,,Victor,,,A1\n"
                                        ",,1st Division,Ruffin,9e Léger,1600,A1\n"
                                        ",,2nd Division,Lapisse,8e Ligne,1700,A3 (day 3)\n"
                                        "British,,Light Division,Craufurd,43rd,900,F6\n"
                                        ",,,Beckwith,95th,700,\n"
                                        ",,Cavalry Division,Payne,,2000,F7\n");
    EXPECT_THAT(trial.made("armies.xml"), HasSubstr(R"(    <group name="I Corps">
      <headquarters commander="Victor" at="A1"/>
      <formation name="1st Division" commander="Ruffin" at="A1">
        <infantry name="9e Léger" strength="1600"/>
      </formation>
      <formation name="2nd Division" commander="Lapisse" entry="A3" from-day="3">
        <infantry name="8e Ligne" strength="1700"/>
      </formation>
    </group>
  </side>
  <side name="British">
    <formation name="Light Division" commander="Craufurd" at="F6">
      <infantry name="43rd" strength="900"/>
      <infantry name="95th" strength="700"/>
    </formation>
    <formation name="Cavalry Division" commander="Payne" at="F7">
      <cavalry name="Cavalry Division" strength="2000"/>
)"));
    EXPECT_THAT(trial.said,
                HasSubstr("a.csv:6: warning: Beckwith is left out, since Light Division has one commander, Craufurd."));
}

TEST(ASheetThatRepeatsItsNames, MeansNoneByABlank) {
    EXPECT_THAT(kept_as("Side,Corps,Division,Unit,Men\nFrench,I Corps,Ruffin,9e,900\nFrench,I Corps,Ruffin,24e,900\n"
                        "French,I Corps,,Sappers,200\nFrench,,Milhaud,5e Dragons,600\nBritish,II Corps,,Guards,900\n")
                    .made("armies.xml"),
                HasSubstr(R"(<infantry name="Sappers" strength="200"/>
    </formation>
    <formation name="Milhaud">
)"));
}

TEST(Guns, AndMenAreBothKeptAndSoIsAnyLoss) {
    const ImportOutcome trial = kept_as("Side,Corps,Unit,Type,Men,Guns,Losses\nFrench,I Corps,Reserve,Foot Art,210,8,\n"
                                        ",,Merle,Line,5000,,750\nPrussian,II Corps,1st,Line,900,,\n");
    EXPECT_THAT(trial.made("armies.xml"), HasSubstr(R"(<artillery name="Reserve" strength="210" guns="8"/>
      <infantry name="Merle" strength="5000" present="4250"/>)"));
    EXPECT_THAT(trial.said, Not(HasSubstr("gun")));
}

TEST(Guns, AreCountedWhereverTheSheetHasThem) {
    EXPECT_THAT(kept_as("Side,Corps,Unit,Type,Men,Guns\nFrench,I Corps,Merle,Line,5000,8\n,,Reserve,Foot,,6 x 12pdr\n"
                        ",,Ross,Horse Art,6,\nPrussian,II Corps,1st,Line,900,0\n")
                    .made("armies.xml"),
                HasSubstr(R"(      <infantry name="Merle" strength="5000"/>
      <artillery name="Merle Artillery" guns="8"/>
      <artillery name="Reserve" guns="6" pounds="12"/>
      <artillery name="Ross" guns="6" type="horse"/>
)"));
    EXPECT_THAT(kept_as("Side,Corps,Infantry,Artillery\nFrench,I Corps,9000,96\nPrussian,II Corps,9000,800\n")
                    .made("armies.xml"),
                AllOf(HasSubstr(R"(<artillery guns="96"/>)"), HasSubstr(R"(<artillery strength="800"/>)")));
    const ImportOutcome in_figures = kept_as(
        "Side,Corps,Infantry,Cavalry,Guns\nFrench,I Corps,5,1,30\nPrussian,II Corps,20000,,\n", "", "hundred-minutes");
    EXPECT_THAT(in_figures.made("armies.xml"), HasSubstr(R"(      <infantry strength="5"/>
      <cavalry strength="1"/>
      <artillery strength="2" guns="30"/>
)"));
    EXPECT_THAT(in_figures.said, HasSubstr("a.csv:3: warning: these rules count figures, and the strength of 1 unit "
                                           "looks like men."));
}

TEST(WhatIsNotUnderstoodInASheet, IsNamed) {
    EXPECT_THAT(kept_as("Side,Corps,Grade,Unit,Men,Quality,Notes,\nFrench,I Corps,giftd,1st,900,Vetran,,late\n"
                        ",,,,,,Ask about the guns\nPrussian,II Corps,,2nd,900,Vetran\n")
                    .said,
                HasSubstr(R"(a.csv:1: warning: the column "Notes" is left out.
a.csv:2: warning: column H has no heading, so it is left out, with "late".
a.csv:2: warning: the grade "giftd" is left out, so the commander is average. Did you mean "gifted"?
a.csv:2: warning: the quality "Vetran" is left out, here and below, so class is B. Did you mean "veteran"?
)"));
}

TEST(APlayer, MayNameHisCommandByItsGeneral) {
    const std::string armies = "Side,Army,Corps,General,Unit,Men\nFrench,Army of Spain,GHQ,Joseph Bonaparte,,\n"
                               ",,II Corps,Soult,1st,900\n,,VI Corps,Marshal Ney,2nd,900\n"
                               "British,,1st Division,Rowland Hill,3rd,900\n,,2nd Division,Robert Hill,4th,900\n";
    for (const auto& [row, commands] : {std::pair("French,Marshal Soult", "II Corps"),
                                        {",Ney and Soult", "VI Corps, II Corps"},
                                        {"Soult,", "II Corps"},
                                        {"French,II Corps HQ", "II Corps"},
                                        {"French,2nd Corps (Soult)", "II Corps"},
                                        {"France,King Joseph", "Army of Spain"},
                                        {"French,Soult (C-in-C)", "Army of Spain"},
                                        {"British,Commander-in-Chief", "British"},
                                        {"British,Sir Rowland Hill", "1st Division"}}) {
        EXPECT_THAT(kept_as(armies, "Name,Playing,Role\nOne," + std::string(row)).made("armies.xml"),
                    HasSubstr("<player name=\"One\" commands=\"" + std::string(commands) + '"'))
            << row;
    }
    EXPECT_THAT(kept_as(armies, "Name,Playing,Role\nOne,British,Hill").said,
                HasSubstr("p.csv:2: \"Hill\" could be 1st Division or 2nd Division. Say which."));
    EXPECT_THAT(kept_as(armies, "Name,Playing,Role\nOne,British,Soult").said,
                HasSubstr("p.csv:2: this side has no army or formation \"Soult\"."));
    const ImportOutcome umpired = kept_as(armies, "Name,Email,Role,Side\nOne,u@example.org,Umpire\n,,Ney,French");
    EXPECT_THAT(umpired.said, HasSubstr("p.csv:3: warning: this row is left out, since it names no player."));
    EXPECT_THAT(umpired.said, HasSubstr("p.csv:2: warning: \"One\" is left out, having no side or command."));
    EXPECT_THAT(umpired.files.at("armies.xml"), Not(HasSubstr("<player")));
}

TEST(ABrigadierInAList, IsNotTakenForAnArm) {
    const ImportOutcome trial = kept_as("Side: French\n1 Corps\n1st Brigade: General Martin\nFoot Battery - 8 guns\n"
                                        "Side: Prussian\n2 Corps\n3rd Brigade: Colonel Horse, Weber, veteran\n");
    EXPECT_THAT(trial.made("armies.xml"),
                AllOf(HasSubstr(R"(<infantry name="1st Brigade" strength="4000"/>)"),
                      HasSubstr(R"(<artillery name="Foot Battery" guns="8"/>)"),
                      HasSubstr(R"(<infantry name="3rd Brigade" strength="4000" grades="CA"/>)")));
    EXPECT_THAT(trial.said, AllOf(HasSubstr("a.csv:3: warning: \"General Martin\" is left out."),
                                  HasSubstr("a.csv:7: warning: \"Weber\" is left out.")));
}

TEST(AzgaarsBurgs, AreTownsWithTheirWalls) {
    const ImportOutcome trial = import_of(
        {{"b.csv",
          "Id,Burg,Population,Longitude,Latitude,Walls\n1,Ashby,9000,10.0,50.0,walls\n2,Brook,800,10.3,50.0,\n"}},
        {.map = {.guess_roads = true}});
    EXPECT_THAT(trial.made("map.xml"), testing::ContainsRegex(R"(name="Ashby"[^>]* walled="yes")"));
    EXPECT_THAT(trial.made("map.xml"), Not(testing::ContainsRegex(R"(name="Brook"[^>]* walled)")));
    EXPECT_THAT(trial.said, HasSubstr("b.csv:1: warning: the column \"Id\" is left out."));
}

TEST(AnImportThatWasCutShort, CanBeGivenAgain) {
    const Umpire umpire("");
    umpire.home.write("t.csv", "Square,Town\nC3,Burg\n");
    umpire.expect(0, {"import", "t.csv"});
    const std::string map = umpire.campaign.read("map.xml");
    for (const char* lost : {"map.xml", "armies.xml", "campaign.xml"}) {
        umpire.campaign.remove(lost);
        EXPECT_THAT(umpire.expect(0, {"import", "t.csv"}), Not(HasSubstr("<include"))) << lost;
        EXPECT_EQ(umpire.campaign.read("map.xml"), map);
        umpire.expect(0, {"check"});
    }
}

TEST(AnImport, WritesTheCampaignFileLast) {
    const Umpire umpire("");
    umpire.home.write("t.csv", "Square,Town\nC3,Burg\n");
    EXPECT_THAT(umpire.expect(0, {"import", "t.csv"}), testing::ContainsRegex("map.xml.\nWrote .*campaign.xml"));
}

} // namespace
} // namespace vedette::intake
