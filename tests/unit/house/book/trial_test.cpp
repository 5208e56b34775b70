#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

TEST(TryingAFormula, WorksOnThePositionWithTheLatestEditsAndChangesNothing) {
    const Umpire umpire("tests/cases/house-rules");
    umpire.order(1, "1 Corps move to Prague");
    umpire.play(1);
    umpire.campaign.edit("campaign.xml", "</rules>", R"(<number name="gold" for="side" start="7"/></rules>)");
    const kit::Files before = umpire.campaign.files();
    EXPECT_EQ(umpire.succeed({"rules", "--try", "marched + fatigue + gold / 2", "--for", "1st corps"}).out,
              "7.5\n  Figures: marched 3, fatigue 1, gold 7.\n");
    EXPECT_EQ(umpire.succeed({"rules", "--try", "will > 90"}).out,
              "Austrian: 0 (no)\n  Figures: will 82.\nPrussian: 1 (yes)\n  Figures: will 100.\n");
    EXPECT_EQ(umpire.succeed({"rules", "--try", "day / 0"}).out,
              "0\n  Figures: day 1.\n  It divides by zero, which gives 0.\n");
    EXPECT_EQ(umpire.json({"rules", "--try", "worth"})["asked_of"], "place");
    EXPECT_EQ(umpire.json({"rules", "--try", "strength"})["answers"].size(), 3U);
    EXPECT_EQ(umpire.json({"rules", "--try", "strength", "--for", "Prussian"})["answers"][0]["value"], 12000);
    EXPECT_EQ(umpire.json({"rules", "--try", "line_home(99)", "--for", "3 Corps"})["answers"][0]["value"], 0);
    EXPECT_THAT(kit::differences(before, umpire.campaign.files()), testing::IsEmpty());
}

TEST(TryingAFormula, NamesEachMistake) {
    const Umpire umpire("tests/cases/house-rules");
    EXPECT_THAT(
        umpire.expect(1, {"rules", "--try", "2 + fatige"}),
        HasSubstr(R"(In "2 + fatige", at letter 5: there is nothing called "fatige". Did you mean "fatigue"?)"));
    EXPECT_THAT(umpire.expect(1, {"rules", "--try", "marched", "--for", "Prague"}), HasSubstr("only of a formation"));
    EXPECT_THAT(umpire.expect(1, {"rules", "--try", "will", "--for", "Prusian"}), HasSubstr("Prussian"));
    EXPECT_THAT(umpire.expect(1, {"rules", "--try", "attacker.strength"}), HasSubstr("asks about a battle"));
    umpire.expect(2, {"rules", "--for", "Prague"});
}

TEST(TryingAFormula, AsksABattleThatIsWaiting) {
    const Umpire umpire;
    umpire.order(1, "4 French Corps move to E5\n1 Prussian Corps move to Magdeburg");
    umpire.play(1);
    umpire.order(2, "4 French Corps attack Magdeburg");
    umpire.run({"move"});
    const nlohmann::json answer = umpire.json({"rules", "--try", "defender.strength"})["answers"][0];
    EXPECT_EQ(answer["for"], "2-magdeburg");
    EXPECT_EQ(answer["value"], 5000);
}

TEST(TryingAFormula, AsksThoseWhoFoughtAndSaysHowToNameABattle) {
    const Umpire umpire;
    umpire.order(1, "4 French Corps move to E5\n1 Prussian Corps move to Magdeburg");
    umpire.play(1);
    umpire.order(2, "4 French Corps attack Magdeburg");
    umpire.succeed({"day", "--auto", "--no-render"});
    const auto value = [&](const std::string& formula, const std::string& subject) {
        return umpire.json({"rules", "--try", formula, "--for", subject})["answers"][0]["value"];
    };
    const nlohmann::json lost = value("losses", "1 Prussian Corps");
    EXPECT_GT(lost, 0);
    EXPECT_EQ(value("defender.losses", "2-magdeburg"), lost);
    EXPECT_EQ(value("defender.losses", "Magdeburg"), lost);
    EXPECT_EQ(umpire.json({"rules", "--try", "losses"})["answers"].size(), 2U);
    EXPECT_THAT(umpire.expect(1, {"rules", "--try", "losses * 70%", "--for", "Magdeburg"}),
                testing::AllOf(HasSubstr("The day's battle is 2-magdeburg."), HasSubstr("attacker.losses"),
                               HasSubstr(R"(--for "1 Prussian Corps")")));
    EXPECT_THAT(umpire.expect(1, {"rules", "--try", "marched", "--for", "Magdeburg"}),
                HasSubstr("only of a formation"));
}

TEST(TryingAFormula, SaysHowToNameAFormationThatHasYetToComeOn) {
    const Umpire umpire("");
    umpire.campaign.write("campaign.xml",
                          R"(<campaign name="Late" start="1813-05-01" seed="late"><map columns="5" rows="5"/>
      <side name="French"><formation name="Guard" entry="A1"><infantry strength="1000"/></formation></side>
      <side name="Prussian"><formation name="Line" entry="E5"><infantry strength="900"/></formation></side></campaign>)");
    EXPECT_THAT(umpire.expect(1, {"rules", "--try", "strength"}),
                HasSubstr(R"(none is on the map yet. Name one, as in --for "Guard".)"));
    EXPECT_EQ(umpire.succeed({"rules", "--try", "strength", "--for", "Guard"}).out, "1000\n");
}

TEST(TryingAFormula, CountsItsChancesAndThrowsFreshDice) {
    const Umpire umpire("tests/cases/house-rules");
    const auto answer = [&](const std::string& formula) {
        return umpire.json({"rules", "--try", formula})["answers"][0];
    };
    EXPECT_NEAR(answer("2d6 at most 4")["chances"]["holds"].get<double>(), 6.0 / 36, 1e-8);
    const nlohmann::json chances = answer("if(d6 = 6, 2d4, 0)")["chances"];
    EXPECT_EQ(chances["least"], 0);
    EXPECT_EQ(chances["most"], 8);
    EXPECT_NEAR(chances["mean"].get<double>(), 5.0 / 6, 1e-8);
    const nlohmann::json many = answer("100d10000");
    EXPECT_TRUE(many["chances"].is_null());
    EXPECT_NE(many["dice"], answer("100d10000")["dice"]) << "they would then come from the seed";
    EXPECT_THAT(umpire.succeed({"rules", "--try", "if(d6 > 0, 'Heads', 'Tails')"}).out,
                testing::MatchesRegex("Heads\n  Trial dice: [1-6]\\.\n"));
}

TEST(TryingAFormula, UsesOnlyWhatAReaderKnows) {
    const Umpire umpire("tests/cases/house-everything");
    umpire.set("fog", "side");
    umpire.campaign.edit("campaign.xml", "</rules>", R"xml(<formula name="sedition" is="unrest * 2"/>
        <formula name="menace" is="'3 Corps'.strength"/><formula name="fear" is="menace + 1"/>
        <rule name="Dread" when="night" for="side"><add number="gold" amount="fear"/></rule></rules>)xml");
    EXPECT_EQ(umpire.succeed({"rules", "--try", "gold", "--as", "Prussian"}).out, "Prussian: 30\n");
    EXPECT_EQ(umpire.succeed({"rules", "--try", "weather", "--as", "public"}).out, "fair\n");
    EXPECT_EQ(umpire.json({"rules", "--try", "strength", "--as", "Prussian"})["answers"].size(), 1U);
    for (const char* formula : {"Austrian.gold", "Austrian.strength", "'3 Corps'.strength", "enemies(20)",
                                "Aussig.unrest", "Aussig.sedition", "fear", "held('Austrian')"}) {
        umpire.succeed({"rules", "--try", formula});
        umpire.expect(1, {"rules", "--try", formula, "--as", "Prussian"});
    }
    for (const auto& [typed, secret] :
         {std::pair("unrst", "unrest"), {"seditio", "sedition"}, {"is('3 Corp')", "3 Corps"}}) {
        EXPECT_THAT(umpire.expect(1, {"rules", "--try", typed}), HasSubstr(secret));
        EXPECT_THAT(umpire.expect(1, {"rules", "--try", typed, "--as", "Prussian"}), testing::Not(HasSubstr(secret)));
    }
}

} // namespace
} // namespace vedette
