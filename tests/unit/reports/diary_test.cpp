#include "pipeline/reports/day/beliefs.hpp"
#include "pipeline/reports/words/addresses.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/corps_line.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/text.hpp"
#include "tests/unit/reports/scene.hpp"

#include <gmock/gmock.h>

namespace vedette::testing_reports {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Wording, SidesTakeTheirArticleAndNumber) {
    for (const auto& [side, expected] : {std::pair("French", "the French win"),
                                         {"Prussian", "the Prussians win"},
                                         {"Allied", "the Allies win"},
                                         {"Anglo-Allied", "the Anglo-Allies win"},
                                         {"The Allies", "the Allies win"},
                                         {"British", "the British win"},
                                         {"Royalist", "the Royalists win"},
                                         {"Union", "the Union wins"},
                                         {"Blue", "Blue wins"},
                                         {"France", "France wins"},
                                         {"Cyprus", "Cyprus wins"}}) {
        EXPECT_EQ(nation_called(side).says("win", "wins"), expected);
    }
}

TEST(Wording, TownsComeBeforeReferences) {
    const Scene scene;
    EXPECT_EQ(whereabouts(scene.view.map(), scene.at("E5")), "at Seehausen (E5)");
    EXPECT_EQ(whereabouts(scene.view.map(), scene.at("C6")), "in the woods five miles south-east of Helmstedt (C6)");
    EXPECT_EQ(some_of({"a", "b", "c", "d", "e"}), "a, b, c and two others");
    EXPECT_EQ(some_of({"2 Prussian Corps", "3 Prussian Corps"}), "2 and 3 Prussian Corps");
    EXPECT_EQ(some_of({"4 French Corps", "13 Polish Corps"}), "4 French Corps and 13 Polish Corps");
}

TEST(Addresses, NamesThatDifferOnlyInPunctuationHaveTheirOwnFolders) {
    EXPECT_EQ(town_folder("Bad Düben"), "towns/bad-duben");
    EXPECT_NE(town_folder("St. Cyr"), town_folder("St Cyr"));
    EXPECT_THAT(split(town_folder("../.."), "/."), testing::SizeIs(2));
}

TEST(DayReport, ARiverCrossingOutranksAMarch) {
    Scene scene;
    scene.corps("4 French Corps", "E5");
    scene.corps("1 Prussian Corps", "H5");
    scene.march("4 French Corps", "B5", "E5");
    scene.march("1 Prussian Corps", "K5", "H5");
    EXPECT_EQ(scene.report().title, "4 May 1813: the Prussians cross the Elbe at Magdeburg");
    EXPECT_THAT(
        scene.report().summary,
        testing::StartsWith(
            "1 Prussian Corps crossed to the west bank of the Elbe at Magdeburg. Before nightfall 4 French Corps "));
}

TEST(DayReport, CrossingsInOppositeDirectionsAreToldApart) {
    Scene scene;
    scene.corps("1 Prussian Corps", "I2");
    scene.corps("4 Prussian Corps", "H5");
    scene.march("1 Prussian Corps", "H2", "I2");
    scene.march("4 Prussian Corps", "I5", "H5");
    EXPECT_EQ(scene.report().summary, "1 Prussian Corps crossed to the east bank of the Elbe at Colbitz. Meanwhile 4 "
                                      "Prussian Corps crossed to the west bank of the Elbe at Magdeburg.");
}

TEST(DayReport, ABattleOutranksACrossingAndTheVerdictOutranksAll) {
    Scene scene;
    scene.corps("4 French Corps", "H2");
    scene.corps("1 Prussian Corps", "H4");
    scene.march("1 Prussian Corps", "J5", "H5");
    Battle& battle = scene.battle("1 Prussian Corps", "4 French Corps");
    scene.view.clock.open = true;
    EXPECT_EQ(scene.report().title, "4 May 1813: battle is joined at Colbitz");
    EXPECT_THAT(scene.report().data.at("interim").text(), HasSubstr("the battle of Colbitz is fought on the table"));

    scene.view.clock.open = false;
    battle.result = {.winner = SideKey{"French"},
                     .units = {{{"1 Prussian Corps foot"}, 3}, {{"4 French Corps foot"}, 1}}};
    battle.ended = 4;
    const Report report = scene.report();
    EXPECT_EQ(report.title, "4 May 1813: the Prussians are thrown back at Colbitz");
    EXPECT_THAT(texts_of(report.data.at("losses")),
                ElementsAre("The French lost 400 men in battle.", "The Prussians lost 1,200 men in battle."));
    EXPECT_EQ(scene.line_of("4 French Corps"), "was victorious at Colbitz, losing 400 men.");

    scene.happen(CampaignEnded{{SideKey{"French"}, 4, "They hold Magdeburg."}});
    EXPECT_EQ(scene.report().title, "4 May 1813: the French win the campaign");
}

TEST(DayReport, SeveralBattlesAtOnePlaceAreToldApartAndEachHasItsOwnRetreat) {
    Scene scene;
    scene.corps("4 French Corps", "H2");
    scene.corps("1 Prussian Corps", "H3");
    for (int turn = 1; turn <= 3; ++turn) {
        Battle& battle = scene.battle("1 Prussian Corps", "4 French Corps");
        battle.id.text += std::to_string(turn);
        battle.turn = turn;
        battle.result = {.winner = turn == 3 ? std::optional(SideKey{"French"}) : std::nullopt};
    }
    scene.march("1 Prussian Corps", "H3", "H5", MarchKind::retreat);
    scene.view.events.back().turn = 3;

    const std::vector<Battle>& battles = scene.view.battles;
    EXPECT_EQ(battle_name(scene.view, battles[1]), "The second battle of Colbitz");
    EXPECT_EQ(battle_in_brief(scene.view, battles[0]),
              "The Prussians attacked the French at Colbitz twice, and neither would give way.");
    EXPECT_EQ(battle_aftermath(scene.view, battles[0]), "");
    EXPECT_THAT(battle_aftermath(scene.view, battles[2]), HasSubstr("1 Prussian Corps fell back"));
}

TEST(DayReport, ThePublicThatKnowsNothingStillHasAPage) {
    const Report report = Scene(Audience::the_public()).report();
    EXPECT_EQ(report.title, "4 May 1813: the armies keep their secrets");
    EXPECT_EQ(report.data.at("standing").text(), "The campaign has six days to run.");
}

TEST(CorpsLine, MarchesOfSeveralTurnsAreOne) {
    Scene scene;
    scene.corps("4 French Corps", "F5");
    scene.march("4 French Corps", "B5", "D5");
    scene.march("4 French Corps", "D5", "F5");
    EXPECT_THAT(
        scene.line_of("4 French Corps"),
        testing::MatchesRegex(
            R"(marched 20 miles east from Helmstedt through Seehausen and [a-z ]+ five miles beyond it \(F5\)\.)"));
}

TEST(CorpsLine, NamesNoTownTwice) {
    Scene scene;
    scene.corps("4 French Corps", "F5");
    scene.march("4 French Corps", "E5", "F5");
    EXPECT_EQ(scene.line_of("4 French Corps"), "marched five miles east from Seehausen to F5.");
}

TEST(CorpsLine, TellsOfTheNight) {
    Scene scene;
    scene.corps("4 French Corps", "E5");
    scene.happen(SuppliesChanged{{"4 French Corps"}, SupplyCause::drawn, 2, scene.at("B5")});
    scene.happen(StrengthChanged{{"4 French Corps"}, {}, StrengthCause::regrouping, 400});
    EXPECT_EQ(scene.line_of("4 French Corps"),
              "remained at Seehausen (E5), where it drew supplies from Helmstedt and got back 400 men.");
}

TEST(CorpsLine, SpeaksInTheRuleSetsOwnTerms) {
    Scene scene(Audience::umpire(), Measure::figures);
    scene.view.settings.set(setting::night, "");
    Piece& corps = scene.corps("4 French Corps", "E5");
    corps.units[0].full = 1;
    corps.supplies = 0;
    EXPECT_EQ(corps_line(scene.view, corps).state, "1 figure");
    EXPECT_THAT(scene.report().data.at("supply").items(), IsEmpty());
    EXPECT_THAT(scene.report().data.at("warnings").items(), IsEmpty());
}

TEST(DayReport, InACrowdThoseWhoDidNothingShareALine) {
    Scene scene;
    for (int number = 1; number <= 22; ++number) {
        scene.corps(std::to_string(number) + " French Brigade", "E5").group = number <= 3 ? "1 Division" : "2 Division";
    }
    scene.march("2 French Brigade", "D5", "E5");
    const document::Data division = scene.report().data.at("forces").items().at(0);
    EXPECT_THAT(texts_of(division.at("corps"), "name"), ElementsAre("2 French Brigade"));
    EXPECT_EQ(division.at("idle").text(), "1 French Brigade and 3 French Brigade did not move.");
}

TEST(Beliefs, StandBesideTheTruth) {
    Scene truth;
    truth.corps("4 French Corps", "E5");
    truth.corps("1 Prussian Corps", "H5");
    Scene french(Audience::of(SideKey{"French"}));
    french.corps("4 French Corps", "E5");
    french.sighting("1 Prussian Corps", "K5", 2);
    const document::Data beliefs =
        beliefs_report(truth.view, {&french.view})->data.at("commanders").items().at(0).at("beliefs");
    EXPECT_THAT(texts_of(beliefs, "believed"), ElementsAre("Möckern (K5), about 15,000 men"));
    EXPECT_THAT(texts_of(beliefs, "age"), ElementsAre("two days ago"));
    EXPECT_THAT(texts_of(beliefs, "truth"), ElementsAre("Magdeburg (H5), 4,000 men"));
    EXPECT_THAT(texts_of(beliefs, "error"), ElementsAre("15 miles"));

    french.corps("1 Prussian Corps", "H5");
    EXPECT_FALSE(beliefs_report(truth.view, {&french.view}));
}

TEST(PicketsDay, AFallingBackBeforeItsBattleIsNotToldAsARetreatFromIt) {
    Scene scene;
    scene.corps("4 French Corps", "D5");
    scene.corps("1 Prussian Corps", "E5");
    Battle& battle = scene.battle("4 French Corps", "1 Prussian Corps");
    battle.result = BattleResult{};
    battle.result->winner = SideKey{"Prussian"};
    scene.march("1 Prussian Corps", "C5", "E5", MarchKind::retreat);
    EXPECT_EQ(battle_aftermath(scene.view, battle), "");
    EXPECT_THAT(scene.line_of("1 Prussian Corps"),
                testing::ContainsRegex("^fell back [^.]*E5[^.]*\\. It [^.]*Colbitz"));

    battle.result->winner = SideKey{"French"};
    scene.march("1 Prussian Corps", "E5", "H5", MarchKind::retreat);
    EXPECT_EQ(battle_aftermath(scene.view, battle), "Afterwards 1 Prussian Corps fell back to Magdeburg (H5).");
    EXPECT_THAT(scene.line_of("1 Prussian Corps"),
                testing::ContainsRegex("^fell back [^.]*E5[^.]*\\. It [^.]*Colbitz[^.]*\\. It fell back [^.]*H5"));
}

} // namespace
} // namespace vedette::testing_reports
