#include "tests/kit/umpire/umpire.hpp"
#include "tests/unit/house/battle/duel.hpp"

namespace vedette::duel {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string result_txt = "battles/1-burg/result.txt";

Umpire about_to_fight(const std::string& rules) {
    Umpire umpire("");
    umpire.hide_programs();
    umpire.campaign.write("campaign.xml", xml_of({rules}));
    umpire.order(1, "Alpha attack Omega\nOmega hold");
    return umpire;
}

Umpire waiting_for_dice() {
    Umpire umpire = about_to_fight(R"(<set name="battle.resolve" value="table"/>)" + with_a_secret);
    umpire.expect(3, {"day", "--no-render"});
    return umpire;
}

TEST(TableCommands, OddsAreToldInWordsAndInJson) {
    const Umpire umpire("tests/cases/house-rules");
    EXPECT_THAT(umpire.succeed({"odds", "1 Corps", "3 Corps"}).out,
                AllOf(HasSubstr("50.0%"), HasSubstr("loses 467 men"),
                      HasSubstr("These odds are exact. They are from the table Battle, for a battle at N9")));
    const auto answer = umpire.json({"odds", "1 Corps", "3 Corps"});
    EXPECT_NEAR(answer["draw"].get<double>(), 1.0 / 3, 1e-12);
    EXPECT_NEAR(answer["attacker_mean_loss"].get<double>(), 266.67, 0.005);
    EXPECT_EQ(answer["exact"], true);
    EXPECT_EQ(answer["table"], "Battle");
}

TEST(TableCommands, DiceByHandAreCheckedAndShownOnlyToTheUmpire) {
    const Umpire umpire = waiting_for_dice();
    EXPECT_THAT(umpire.campaign.read(result_txt), HasSubstr("Its throw is 2d6 + defender.treachery\n"));
    umpire.campaign.edit(result_txt, "\ndice:", "\ndice: 3 4");
    const kit::Files before = umpire.journal();
    for (const char* command : {"check", "day"}) {
        EXPECT_THAT(umpire.expect(1, {command}), AllOf(HasSubstr(result_txt), HasSubstr("The next is a d20")));
    }
    EXPECT_EQ(umpire.journal(), before);

    umpire.campaign.edit(result_txt, "dice: 3 4", "dice: 3 4 17");
    umpire.succeed({"day"});
    umpire.succeed({"verify"});
    int umpires = 0;
    int others = 0;
    for (const auto& [name, text] : umpire.out.files()) {
        const bool is_the_battle =
            name.ends_with(".md") &&
            text.find("The attack went home. The heaviest loss fell on Omega: 170 of its 3,000 men.") !=
                std::string::npos;
        if (name.starts_with("umpire/") && is_the_battle) {
            ++umpires;
            EXPECT_THAT(text, AllOf(HasSubstr("with defender.treachery 2 and dice of 3, 4, gives 9."),
                                    HasSubstr("That is row 9-14 of Battle.")));
        } else if (!name.starts_with("umpire/") && !name.starts_with('.')) {
            others += is_the_battle ? 1 : 0;
            EXPECT_THAT(text, AllOf(Not(HasSubstr("treachery")), Not(HasSubstr("9-14")))) << name;
        }
    }
    EXPECT_GT(umpires, 0);
    EXPECT_GT(others, 0);
}

TEST(TableCommands, TheThrowsStayTheUmpiresWhenEverythingIsRevealed) {
    const Umpire umpire = about_to_fight(with_a_secret);
    umpire.play(1);
    umpire.succeed({"ruling", "reveal everything"});
    umpire.succeed({"day"});
    EXPECT_THAT(umpire.out.read("umpire/battles/1-burg/index.md"), HasSubstr("The throw on Battle"));
    EXPECT_THAT(umpire.out.read("public/battles/1-burg/index.md"),
                AllOf(HasSubstr("The attack"), Not(HasSubstr("The throw on Battle")), Not(HasSubstr("That is row"))));
}

TEST(TableCommands, NoPlayerLearnsASecretTablesNameFromAConditionOrAChange) {
    const Umpire umpire = about_to_fight(R"xml(
<set name="combat.table" value="Battle" if="day > 0"/><set name="combat.table" value="Ambush" if="day > 1"/>
<set name="combat.table" value="Debacle" from-day="2"/><set name="supply.range" value="5" if="day > 1"/>
<table name="Battle" throw="d6"><row on="1-6"/></table>
<table name="Ambush" secret="yes" throw="d6"><row on="1-6"/></table>
<table name="Debacle" secret="yes" throw="d6"><row on="1-6"/></table>)xml");
    umpire.succeed({"day"});
    umpire.campaign.edit("campaign.xml", R"(value="Ambush" if="day > 1")", R"(value="Ambush" if="day > 2")");
    umpire.succeed({"day"});
    EXPECT_THAT(umpire.out.read("umpire/day-001/index.md"),
                testing::ContainsRegex("will be settled by the table ..Ambush"));
    EXPECT_THAT(umpire.out.read("sides/french/day-000/index.md"),
                testing::ContainsRegex("will be settled by the table ..Battle"));
    EXPECT_THAT(umpire.out.read("sides/french/day-001/index.md"),
                AllOf(HasSubstr("as things stand"), Not(HasSubstr("will be settled by"))));
    EXPECT_THAT(umpire.out.read("sides/french/day-002/index.md"), Not(HasSubstr("will be settled by")));
    for (const auto& [name, text] : umpire.out.files()) {
        if (!name.starts_with("umpire/") && !name.starts_with('.') && name.ends_with(".md")) {
            EXPECT_THAT(text, Not(testing::ContainsRegex("Ambush|Debacle|condition on"))) << name;
        }
    }
}

TEST(TableCommands, OddsPutAReinforcementWhereItWillComeOn) {
    const Umpire umpire = about_to_fight(R"xml(<table name="Battle" throw="in('woods')">
<row on="0"><win who="attacker"/></row><row on="1"><win who="defender"/></row></table>)xml");
    umpire.campaign.edit("campaign.xml", R"(name="Omega" at="F5")", R"(name="Omega" entry="F5" from-day="3")");
    umpire.order(1, "");
    EXPECT_EQ(umpire.json({"odds", "Alpha", "Omega"})["defender_wins"], 1);
}

TEST(TableCommands, AnOpenBattleKeepsItsTable) {
    const Umpire umpire = waiting_for_dice();
    umpire.succeed({"day", "--leave-open", "--no-render"});
    umpire.succeed({"day", "--leave-open", "--no-render"});
    umpire.campaign.edit("campaign.xml", R"(<table name="Battle")", R"(<table name="Fight")");
    umpire.campaign.edit("campaign.xml", R"(value="Battle")", R"(value="Fight")");
    const kit::Files before = umpire.journal();
    for (const kit::Words& command : {kit::Words{"check"}, {"day", "--auto"}}) {
        EXPECT_THAT(umpire.expect(1, command),
                    HasSubstr("the table Battle is no longer here, but the battle of Burg is open"));
    }
    EXPECT_EQ(umpire.journal(), before);

    umpire.campaign.edit(result_txt, "\ndice:", "\ndice: 1 1");
    umpire.succeed({"fight"});
    umpire.play(1);
    EXPECT_EQ(umpire.formation("Alpha")["strength"], 6301);
    umpire.succeed({"verify"});
}

TEST(TableCommands, APreviewTellsTheResultAndChangesNothing) {
    const Umpire umpire = about_to_fight(R"(<table name="Battle" throw="d6"><row on="1-6"><win who="defender"/>)"
                                         R"(<lose who="attacker" men="123"/></row></table>)");
    const kit::Files before = umpire.campaign.files();
    EXPECT_THAT(umpire.succeed({"day", "--preview", "--no-render"}).out, HasSubstr("French losses 123 men"));
    EXPECT_EQ(umpire.campaign.files(), before);
}

TEST(TableCommands, SimulateComparesTwoTables) {
    const Umpire umpire = about_to_fight(R"xml(
<table name="Battle" throw="d6"><row on="1-6"><win who="attacker"/><lose who="loser" share="100"/></row></table>
<table name="Stalemate" throw="d6"><row on="1-6"/></table>
<table name="Cards" deck="yes"><row on="1-6"/></table>
<rule name="Ruin" when="night" for="side" if="formations = 0"><defeat/></rule>)xml");
    umpire.campaign.edit("campaign.xml", R"(name="Omega" at="F5")", R"(name="Omega" at="Burg")");
    umpire.campaign.edit("campaign.xml", "</campaign>",
                         R"(<victory last-day="4"><hold place="Burg"/></victory></campaign>)");
    const auto comparing = [](const std::string& table) {
        return kit::Words{"simulate", "--games", "2", "--no-render", "--compare", "combat.table=" + table};
    };
    const auto answer = umpire.json(comparing("Stalemate"));
    EXPECT_GT(answer["runs"][0]["mean_battles"], 0);
    EXPECT_EQ(answer["runs"][0]["draw"], 0);
    EXPECT_EQ(answer["runs"][1]["sides"][0]["mean_loss"], 0);
    EXPECT_EQ(answer["runs"][1]["sides"][1]["mean_loss"], 0);
    EXPECT_THAT(umpire.expect(1, comparing("Stalmate")), HasSubstr("Did you mean \"Stalemate\"?"));
    EXPECT_THAT(umpire.expect(1, comparing("Cards")), HasSubstr("Cards is a deck"));
}

TEST(TableCommands, SimulateComparesTwoValuesOfANumber) {
    const Umpire umpire("tests/cases/house-rules");
    const auto comparing = [](const std::string& value) {
        return kit::Words{"simulate",    "--games", "2",        "--days",    "1",
                          "--no-render", "--side",  "Austrian", "--compare", "will=" + value};
    };
    const auto runs = umpire.json(comparing("0"))["runs"];
    EXPECT_EQ(runs[0]["undecided"], 1);
    EXPECT_EQ(runs[1]["sides"][0]["name"], "Prussian");
    EXPECT_EQ(runs[1]["sides"][0]["wins"], 1);
    EXPECT_THAT(umpire.expect(1, comparing("-5")), HasSubstr("will cannot be \"-5\". The nearest is 0."));
    EXPECT_THAT(umpire.expect(1, comparing("lots")), HasSubstr("Give a whole number."));
}

TEST(TableCommands, SimulateAsksWhichIsMeantOfANumberAndASettingOfOneName) {
    const Umpire umpire("tests/cases/house-rules");
    umpire.campaign.edit("campaign.xml", "</rules>", R"(<number name="fog" for="campaign"/></rules>)");
    const auto refusal = [&](const std::string& typed) { return umpire.expect(1, {"simulate", "--compare", typed}); };
    EXPECT_THAT(refusal("fog=3"), HasSubstr("Write number:fog or setting:fog."));
    EXPECT_THAT(refusal("number:fog=none"), HasSubstr("Give a whole number."));
    EXPECT_THAT(refusal("setting:fog=3"), HasSubstr("commander"));
    EXPECT_THAT(refusal("number:combat=3"), HasSubstr("no number called \"combat\""));
    umpire.succeed({"simulate", "--games", "1", "--days", "1", "--no-render", "--compare", "setting:fog=none"});
}

} // namespace
} // namespace vedette::duel
