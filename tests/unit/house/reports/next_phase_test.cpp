#include "tests/unit/house/reports/bohemia.hpp"

namespace vedette {
namespace {

/// Makes the next phase in the `successor`'s folder, and gives what the command said.
std::string follow_with(const Umpire& successor, const Umpire& old, const char* armies) {
    std::string said = successor.succeed({"new", "--after", old.campaign.text(), "--armies", armies}).out;
    successor.succeed({"check"});
    return said;
}

TEST(HouseRulesInTheNextPhase, KeepEveryNumberHolderAndLevy) {
    const Umpire umpire = bohemia();
    umpire.campaign.write(
        "templates/house/seasons.xml",
        R"(<ready-rule><number name="season" for="campaign" words="spring, high summer" known-to="all"/>
                             <rule name="Seasons" when="night" for="campaign"><add number="season" amount="1"/></rule></ready-rule>)");
    add_house_rules(umpire, R"x(<use name="seasons"/>
      <rule name="Drill" when="night" for="formation" if="is('Militia')"><add number="fatigue" amount="2"/></rule>)x");
    umpire.play(2);
    const Umpire next("");
    EXPECT_THAT(
        follow_with(next, umpire, "carried"),
        testing::AllOf(testing::HasSubstr("Two formations were called Militia, so one is now Militia (Austrian)."),
                       testing::HasSubstr("4 Corps is gone")));

    const nlohmann::json before = umpire.status();
    const nlohmann::json after = next.status();
    EXPECT_EQ(after["numbers"], nlohmann::json::parse(R"({"weather": 1, "season": 1})"));
    for (const char* part : {"sides", "holdings", "places"}) {
        EXPECT_EQ(after[part], before[part]) << part;
    }
    for (const char* reader : {"public", "Austrian"}) {
        const nlohmann::json known = next.status({"--as", reader});
        EXPECT_GT(known["holdings"].size(), 70U);
        for (const nlohmann::json& holding : known["holdings"]) {
            EXPECT_TRUE(holding["side"] == "Austrian" || holding["at"] < "F") << reader << " knows of " << holding;
            EXPECT_NE(holding["at"], "D2") << reader;
        }
    }
    EXPECT_EQ(next.formation("1 Corps")["numbers"]["fatigue"], 1);
    EXPECT_EQ(next.formation("Militia")["numbers"]["fatigue"], 4);
    EXPECT_EQ(next.formation("Militia")["player"], "Frederick");
    next.play(1);
    EXPECT_EQ(next.formation("Militia (Austrian)")["numbers"]["fatigue"], 6);
}

TEST(HouseRulesInTheNextPhase, StartAgainWithFreshArmies) {
    const Umpire umpire = bohemia();
    const nlohmann::json first = umpire.status();
    umpire.play(1);
    const Umpire next("");
    follow_with(next, umpire, "fresh");
    for (const char* part : {"numbers", "sides", "holdings", "formations"}) {
        EXPECT_EQ(next.status()[part], first[part]) << part;
    }
}

TEST(HouseRulesInTheNextPhase, OpenNoGroundWhereASecretNumberHasMoved) {
    const Umpire umpire = bohemia();
    umpire.campaign.edit("campaign.xml", "<road ", R"(<town name="Kolin" at="N9"/><road )");
    add_house_rules(umpire, R"(<number name="trodden" for="place" known-to="umpire"/>
      <number name="tolls" for="place" known-to="all"/>
      <rule name="Tracks" when="dawn" for="formation"><add number="trodden" amount="1"/></rule>)");
    umpire.play(1);
    const Umpire next("");
    follow_with(next, umpire, "carried");
    EXPECT_EQ(next.status()["holdings"], umpire.status()["holdings"]);
    EXPECT_EQ(next.status()["places"], umpire.status()["places"]);
    EXPECT_EQ(next.status({"--as", "public"})["places"], umpire.status({"--as", "public"})["places"]);
    EXPECT_THAT(next.campaign.read("map.xml"), testing::HasSubstr(R"(holder="never" numbers="trodden 1")"));
}

TEST(HouseRulesInTheNextPhase, KeepWhatWasListedAfterTheLastDay) {
    const Umpire umpire = bohemia();
    umpire.play(1);
    umpire.campaign.edit("campaign.xml", "<road ", R"(<place at="J8" holder="Prussian" numbers="worth -4"/><road )");
    umpire.campaign.edit("campaign.xml", R"(<formation name="2 Corps")",
                         R"(<formation name="9 Corps" at="A8" numbers="fatigue 3"><infantry strength="500"/></formation>
                            <formation name="2 Corps")");
    const Umpire next("");
    follow_with(next, umpire, "carried");
    EXPECT_EQ(next.formation("9 Corps")["numbers"]["fatigue"], 3);
    EXPECT_THAT(next.campaign.read("map.xml"), testing::HasSubstr(R"(at="J8" holder="Prussian" numbers="worth -4")"));
}

TEST(HouseRulesInTheNextPhase, ForgetTheFallenHoweverAFormulaNamesThem) {
    const Umpire umpire = bohemia();
    umpire.campaign.edit("campaign.xml", R"(name="4 Corps")", R"(name="4 Corps" commander="O'Donnell")");
    umpire.campaign.edit(
        "campaign.xml", R"(<formation name="3 Corps")",
        R"(<formation name="Guard" at="M9"><infantry strength="500"/></formation><formation name="3 Corps")");
    add_house_rules(umpire, R"x(<rule name="Exile" when="night" for="formation" if="is('Guard')"><disband/></rule>
      <rule name="Roll" when="night" for="formation"><tell>The men's roll: {is("4 Corps") + is('O''Donnell') +
        is(‘4 Corps’) + '4 Corps'.strength + '4 Corps'.enemies(2) + Guard.fatigue + '3 Corps'.is('4 Corps') +
        is('3 Corps') + '3 Corps'.strength}. Guard. It is late.</tell></rule>)x");
    umpire.play(1);
    const Umpire next("");
    follow_with(next, umpire, "carried");
    EXPECT_THAT(join(split(replace_all(next.campaign.read("campaign.xml"), "&#10;", " "), " "), " "),
                testing::HasSubstr("{0 + 0 + 0 + 0 + 0 + 0 + 0 + is('3 Corps') + '3 Corps'.strength}. Guard. It is"));
}

} // namespace
} // namespace vedette
