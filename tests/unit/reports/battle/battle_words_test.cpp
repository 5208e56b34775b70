#include "pipeline/model/battle_names.hpp"
#include "pipeline/reports/battle/story.hpp"
#include "pipeline/reports/battle/table_sheet.hpp"
#include "pipeline/reports/battle/unit_day.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/map/scene_of.hpp"
#include "pipeline/reports/site/digest.hpp"
#include "pipeline/reports/words/battle_part.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/corps_line.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/unit/reports/battle/fought.hpp"

#include <gmock/gmock.h>

namespace vedette::battle_words {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The small campaign, with 4 French Corps attacking Colbitz, and Halbeck between the two.
kit::Sandbox before_colbitz() {
    std::string text = read_file(data_folder() / "tests/cases/squares/campaign.xml");
    text = replace_all(text, R"(<town name="Colbitz")", R"(<town name="Halbeck" at="G2"/><town name="Colbitz")");
    kit::Sandbox game(replace_all(text, R"(name="1 Prussian Corps")", R"(name="1 Prussian Corps" commander="Yorck")"));
    game.rule("place 4 French Corps at F2");
    game.rule("place 1 Prussian Corps at H2");
    return game;
}

constexpr std::string_view join_battle = "4 French Corps fights 1 Prussian Corps on F1-H3";

TEST(WhereABattleWasFought, IsTheSameInItsNameItsMarkerAndTheTownsHistory) {
    kit::Sandbox game = before_colbitz();
    game.rule(join_battle);
    game.day();
    const View view = game.view(Audience::the_public());
    const Battle& battle = view.battles.at(0);
    EXPECT_THAT(battle.id.text, testing::EndsWith("-colbitz"));
    EXPECT_EQ(battle_name(view, battle), "The battle of Halbeck");
    EXPECT_THAT(battle_background(view, battle), HasSubstr("the armies met at Halbeck (G2)."));
    EXPECT_THAT(map_alt_text(view, battle), HasSubstr("The battle is marked at Halbeck."));
    const map::Battle marker = scene_of(view).battles.at(0);
    EXPECT_EQ(marker.cell, game.place("Halbeck").index());
    EXPECT_EQ(marker.against, std::nullopt);
    const Digest digest = digest_of(view);
    EXPECT_EQ(digest.battles.at(0).town, "G2");
    EXPECT_THAT(digest.towns.at("G2"), HasSubstr("The town was fought for in the battle of Halbeck"));
}

TEST(WhereABattleWasFought, OnTheTabletopIsTheObjectiveOfItsSheet) {
    kit::Sandbox game = before_colbitz();
    game.rule(join_battle);
    const auto expect_halbeck = [&] {
        const View view = game.view(Audience::the_public());
        EXPECT_EQ(table_sheet(view, view.battles.at(0)).title.substr(0, 22), "The battle of Halbeck,");
        EXPECT_THAT(battle_background(view, view.battles.at(0)), HasSubstr(" met at Halbeck (G2)."));
        EXPECT_EQ(scene_of(view).battles.at(0).cell, game.place("Halbeck").index());
        EXPECT_EQ(digest_of(view).battles.at(0).town, "G2");
    };
    expect_halbeck();
    game.move();
    game.give_result("winner: French");
    expect_halbeck();
}

TEST(WhereABattleWasFought, FollowsTheLogOfOneThatIsStoredUnderAnotherName) {
    kit::Sandbox game = before_colbitz();
    game.rule(join_battle);
    View waiting = game.view();
    waiting.battles.at(0).name = "Colbitz";
    EXPECT_EQ(scene_of(waiting).battles.at(0).cell, game.place("Colbitz").index());
    game.day();
    View fought = game.view();
    fought.battles.at(0).name = "Colbitz";
    EXPECT_THAT(battle_background(fought, fought.battles.at(0)), HasSubstr("the armies met at Halbeck (G2)."));
    EXPECT_THAT(digest_of(fought).towns.at("G2"), HasSubstr("The town was fought for in the battle of Colbitz"));
}

/// Two weak corps bring the battle on beside Halbeck, and two strong ones face each other at Tangern.
std::array<std::string, 2> names_when_joined_and_fought(const std::string& resolve) {
    std::string text = read_file(data_folder() / "tests/cases/squares/campaign.xml");
    text = replace_all(text, R"(value="table")", "value=\"" + resolve + '"');
    text = replace_all(text, R"(<town name="Colbitz")",
                       R"(<town name="Halbeck" at="G1"/><town name="Tangern" at="G3"/><town name="Colbitz")");
    text = replace_all(text, R"(<formation name="1 Prussian Corps")",
                       R"(<formation name="2 Prussian Corps" at="K6"><infantry name="5 Brigade" strength="4000"/>)"
                       R"(</formation><formation name="1 Prussian Corps")");
    kit::Sandbox game(text);
    for (const char* ruling :
         {"place 4 French Corps at F3", "place 5 French Corps at F1", "place 1 Prussian Corps at H3",
          "place 2 Prussian Corps at H1", "5 French Corps fights 2 Prussian Corps on F1-H3"}) {
        game.rule(ruling);
    }
    const std::string joined = game.position().battles.at(0).name;
    game.day();
    return {joined, game.position().battles.at(0).name};
}

TEST(ABattlesName, FollowsTheFightingOnlyIfItHadNoSheet) {
    EXPECT_THAT(names_when_joined_and_fought("auto"), testing::ElementsAre("Halbeck", "Tangern"));
    EXPECT_THAT(names_when_joined_and_fought("table"), testing::ElementsAre("Halbeck", "Halbeck"));
}

TEST(ABattlesId, GivesTheTownThatItIsFiledUnder) {
    const Battle battle{.id = {"4-bad-duben-2"}, .name = "Halbeck", .day = 4};
    EXPECT_TRUE(is_filed_under(battle, "Bad Duben"));
    EXPECT_FALSE(is_filed_under(battle, "Bad"));
    EXPECT_FALSE(is_filed_under(battle, "Duben"));
}

TEST(AGeneralKilledInSecret, HasHisSuccessorNamedInABattleOnlyToHisOwnSide) {
    kit::Sandbox game = before_colbitz();
    game.rule("Yorck is killed");
    game.rule(join_battle);
    game.day();
    const auto commander_for = [&](const Audience& audience) {
        return game.view(audience).battles.at(0).combatant({"1 Prussian Corps"}).commander;
    };
    EXPECT_EQ(commander_for(Audience::the_public()), "Yorck");
    EXPECT_EQ(commander_for(Audience::of(SideKey{"French"})), "Yorck");
    EXPECT_EQ(commander_for(Audience::of(SideKey{"Prussian"})), "Yorck's successor");
    EXPECT_EQ(commander_for(Audience::umpire()), "Yorck's successor");
}

TEST(AGeneralKilledInSecret, IsNotBetrayedByHisSuccessorsWound) {
    kit::Sandbox game = before_colbitz();
    game.rule("Yorck is killed");
    game.rule(join_battle);
    game.move();
    game.give_result("winner: French\n[1 Prussian Corps]\ngeneral: wounded");
    const auto outcome_for = [&](const Audience& audience) {
        const View view = game.view(audience);
        return battle_outcome(view, view.battles.at(0));
    };
    EXPECT_THAT(outcome_for(Audience::the_public()), testing::EndsWith(" Yorck was wounded."));
    EXPECT_THAT(outcome_for(Audience::umpire()), testing::EndsWith(" Yorck's successor was wounded."));
}

TEST(ARulingOnTheWinner, TakesThePlaceOfTheGamesVerdict) {
    kit::Sandbox game = before_colbitz();
    game.rule(join_battle);
    game.day();
    View view = game.view(Audience::the_public());
    for (const auto& [ruling, verdict] :
         {std::pair{"Prussian won the battle at Halbeck", " The umpire gave the day to the Prussians."},
          {"the battle at Halbeck was a draw", " The umpire ruled that the battle was drawn."}}) {
        game.rule(ruling);
        view.battles.at(0).result = game.position().battles.at(0).result;
        view.events.push_back(game.events().back());
        EXPECT_THAT(battle_story(view, view.battles.at(0)).passages.back().paragraphs.at(0),
                    testing::EndsWith(verdict));
    }
}

TEST(AHeadquarters, IsToldOfAsItsGeneral) {
    kit::Sandbox game = before_colbitz();
    game.rule("place Davout at F1");
    game.rule(join_battle);
    const View view = game.view();
    EXPECT_THAT(corps_line(view, game.piece("Davout")).account,
                testing::StartsWith("is engaged in the battle of Halbeck. He "));
}

TEST(FormationNames, TakeAnArticleWhereEnglishGivesOne) {
    for (const std::string name : {"Army of Estremadura", "Imperial Guard", "Reserve", "1st Division", "Left Wing"}) {
        EXPECT_EQ(in_prose(name), "the " + name);
    }
    for (const std::string name : {"I Corps", "XIV Corps", "4 French Corps", "B Battery", "Anson's Screen",
                                   "Anson’s Screen", "Soult", "Division Friant", "French Convoy 2"}) {
        EXPECT_EQ(in_prose(name), name);
    }
    EXPECT_EQ(in_prose("The Guard"), "the Guard");
}

TEST(FormationNames, SayOnlyOnceWhoseTheyAre) {
    const auto led_by = [](const std::string& commander, const std::string& name) {
        return with_commander({.name = name, .commander = commander});
    };
    EXPECT_EQ(led_by("Anson", "Anson's Screen"), "Anson's Screen");
    EXPECT_EQ(led_by("General Friant", "Division Friant"), "Division Friant");
    EXPECT_EQ(led_by("Victor's successor", "I Corps"), "I Corps");
    EXPECT_EQ(led_by("Victor", "I Corps"), "Victor's I Corps");
    EXPECT_EQ(led_by("Bessières", "The Guard"), "Bessières's Guard");
}

TEST(ATabletopBattle, NamesTwoAsHavingMetOnlyIfTheyWereAlone) {
    View view = armies::view_of(armies::meeting(8000, 2, 4000, 1));
    view.battles[0].combatants.at(0).name = "I Corps";
    view.battles[0].combatants.at(1).name = "Army of Estremadura";
    EXPECT_THAT(battle_background(view, view.battles[0]),
                AllOf(testing::StartsWith("I Corps "), HasSubstr(" the Army of Estremadura from the west")));

    view = armies::view_of(armies::trial_of({.corps = 2, .chief = false}, {.corps = 1, .chief = false}));
    EXPECT_EQ(battle_background(view, view.battles[0]),
              "The French attacked from the west, with 36,000 men against 18,000, and the armies met at B2. For the "
              "French, 1 and 2 French Corps were on the field. For the Prussians, 1 Prussian Corps was on the field.");
}

TEST(ATabletopBattle, HasNobodyBeatenWithoutLoss) {
    View view = armies::view_of(armies::meeting(8000, 2, 4000, 1));
    Battle& battle = view.battles[0];
    battle.name = "Talavera";
    battle.result = BattleResult{};
    battle.result->winner = SideKey{"French"};
    EXPECT_EQ(part_in_battle(view, battle, battle.combatants.at(1)),
              "was on the losing side at Talavera, and suffered no loss");
    EXPECT_EQ(battle_outcome(view, battle), "The day went to the French, and neither side suffered any loss.");
    EXPECT_EQ(part_in_battle(view, battle, battle.combatants.at(0)),
              "was victorious at Talavera, and suffered no loss");
    battle.result->winner.reset();
    EXPECT_EQ(part_in_battle(view, battle, battle.combatants.at(0)),
              "fought to a standstill at Talavera, and suffered no loss");
}

TEST(ATabletopBattle, SaysWhatAUnitBroughtWithIt) {
    const auto told = [](const Unit& before, const Unit& after) {
        return story::day_of_unit({}, before, after, Measure::men);
    };
    const Unit fresh{.full = 4000};
    const Unit routed{.full = 4000, .morale = Morale::routed};
    const Unit shaken{.full = 4000, .morale = Morale::shaken};
    const Unit gone{.full = 4000, .casualties = 10};
    EXPECT_EQ(told(fresh, routed), "routed");
    EXPECT_EQ(told(routed, routed), "routed before the battle");
    EXPECT_EQ(told(routed, fresh), "routed before the battle; rallied");
    EXPECT_EQ(told(shaken, shaken), "shaken before the battle");
    EXPECT_EQ(told(gone, gone), "destroyed before the battle");
}

TEST(AComputerBattle, IsToldOfThoseWhoFoughtItAndNotOfThoseWhoBroughtItOn) {
    brigade::Trial trial = armies::trial_of({.corps = 2, .chief = false}, {.corps = 1, .chief = false});
    trial.battle.name = "Colbitz";
    ASSERT_EQ(trial.battle.attacker.text, "1 French Corps");
    for (Combatant& corps : trial.battle.combatants) {
        corps.arrives = corps.key == trial.battle.attacker ? 12 : 1;
    }
    const View view = armies::fought(trial, 1);
    const Battle& battle = view.battles[0];
    EXPECT_THAT(battle_background(view, battle),
                testing::EndsWith("The fight was between 2 French Corps and 1 Prussian Corps. For the French, 1 French "
                                  "Corps was not engaged."));
    EXPECT_EQ(part_in_battle(view, battle, battle.combatant(battle.attacker)),
              "marched to the guns at Colbitz, but was not engaged");
    EXPECT_THAT(part_in_battle(view, battle, battle.combatant(battle.defender)),
                testing::StartsWith("fought 2 French Corps in the "));
}

} // namespace
} // namespace vedette::battle_words
