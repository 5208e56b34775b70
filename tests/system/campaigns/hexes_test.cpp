#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* charleroi_dice = "dice French: 1 2 3 3 4 4 4 5 5 5 6 6\ndice Allied: 1 3 3 3 3 3 3 4 4 5\n";
constexpr const char* charleroi_result = "battles/1-charleroi/result.txt";

kit::Ran play(const kit::Folder& folder, const std::string& command, const std::vector<std::string>& more = {}) {
    std::vector<std::string> arguments{command, folder.text()};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return kit::run_vedette(arguments);
}

kit::Ran play_on(const kit::Folder& folder) {
    return play(folder, "day", {"--no-render"});
}

/// "D4 3 2 2"
std::string state_of(const kit::Folder& folder, const std::string& name) {
    const auto status = nlohmann::json::parse(play(folder, "status", {"--json"}).out);
    std::string state;
    for (const auto& formation : status.at("formations")) {
        if (formation.at("name") == name) {
            state = formation.at("at").is_null() ? "off" : formation.at("at").get<std::string>();
            for (const auto& unit : formation.at("units")) {
                state += ' ' + unit.at("strength").dump();
            }
        }
    }
    return state;
}

void add_setting(const kit::Folder& folder, const std::string& name, const std::string& value) {
    folder.edit("campaign.xml", "</rules>", "<set name=\"" + name + "\" value=\"" + value + "\"/></rules>");
}

TEST(Charleroi, WithTheUmpiresDiceEndsAsPublished) {
    const kit::Folder folder("tests/cases/hexes");
    const kit::Folder out;
    folder.write("orders/1/umpire.txt", "Prussian I Corps attack Charleroi");
    EXPECT_EQ(play_on(folder).status, 3);
    EXPECT_THAT(folder.read(charleroi_result),
                HasSubstr("# 12 dice: 8 for strength, 3 for arms, 1 for Grouchy\ndice French:"));
    folder.write(charleroi_result, charleroi_dice);
    const kit::Ran ran = play(folder, "day", {"--out", out.text()});
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(state_of(folder, "Prussian I Corps"), "D4 3 2 2");
    EXPECT_EQ(state_of(folder, "French IV Corps"), "D6 5 0 2");
    EXPECT_THAT(out.read("public/battles/1-charleroi/index.md"), HasSubstr("Six pairs cancelled."));
    EXPECT_TRUE(out.has("public/battles/1-charleroi/dice.png"));
}

TEST(Charleroi, RefusesTheWrongNumberOfDiceAndChangesNothing) {
    const kit::Folder folder("tests/cases/hexes");
    folder.write("orders/1/umpire.txt", "Prussian I Corps attack Charleroi");
    play_on(folder);
    const auto journal = folder.files("journal");
    folder.write(charleroi_result, "dice French: 1 2 3\nDice Prussians: 1 3 7\n");
    const kit::Ran ran = play_on(folder);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("result.txt:1: the French side throws 12 dice (8 for strength, 3 for arms, 1 for "
                                   "Grouchy), but this line has 3."));
    EXPECT_THAT(ran.err, HasSubstr("result.txt:2: \"1 3 7\" is not a throw of dice."));
    EXPECT_EQ(folder.files("journal"), journal);
}

TEST(DiceByHand, AHazardWaitsForItsDie) {
    const kit::Folder folder("tests/cases/hexes");
    add_setting(folder, "hazard.by-hand", "yes");
    folder.write("orders/1/umpire.txt", "Prussian I Corps attack Charleroi");
    play_on(folder);
    const std::string dice = "dice French: 111111111111\ndice Allied: 1,1,1,1,1,1,1,1,1,6\n";
    folder.write(charleroi_result, dice);
    const kit::Ran waiting = play_on(folder);
    EXPECT_EQ(waiting.status, 3);
    EXPECT_THAT(waiting.err, HasSubstr("Grouchy is at hazard."));
    folder.write(charleroi_result, dice + "hazard Grouchy: 6\n");
    EXPECT_THAT(play_on(folder).out, HasSubstr("Grouchy is killed"));
}

TEST(DiceByHand, InitiativeWaitsForItsDiceAndItsTies) {
    const kit::Folder folder("tests/cases/hexes");
    add_setting(folder, "initiative.by-hand", "yes");
    EXPECT_EQ(play_on(folder).status, 0);
    EXPECT_EQ(play_on(folder).status, 3);
    const auto journal = folder.files("journal");
    EXPECT_EQ(play(folder, "move").status, 3);
    EXPECT_EQ(folder.files("journal"), journal);
    folder.edit("dice/day-2-turn-1.txt", "Nord:", "Nord: 3");
    folder.edit("dice/day-2-turn-1.txt", "Army:", "Army: 3");
    EXPECT_THAT(play_on(folder).out, HasSubstr("a tie to be thrown again"));
    folder.write("dice/day-2-turn-1.txt", "armee du nord: 3 2\nPrussian Army 3, 5\n");
    const kit::Ran ran = play_on(folder);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("Turn 1: Prussian Army (3, then 5), Armée du Nord (3, then 2)"));
}

TEST(TurnByTurn, TakesNewOrdersOnceAndOldOnesNeverAgain) {
    const kit::Folder folder("tests/cases/hexes");
    add_setting(folder, "day.turns", "4");
    const std::string first = "French IV Corps from D6 move to D9\n";
    folder.write("orders/1/umpire.txt", first);
    ASSERT_EQ(play(folder, "move", {"--turn"}).status, 0);
    EXPECT_EQ(state_of(folder, "French IV Corps"), "D8 5 1 2");
    folder.write("orders/1/a-later-file.txt", "French IV Corps move to C8\n");
    ASSERT_EQ(play(folder, "day", {"--turn", "--no-render"}).status, 0);
    EXPECT_EQ(state_of(folder, "French IV Corps"), "C8 5 1 2");
    ASSERT_EQ(play(folder, "move", {"--turn"}).status, 0);
    EXPECT_EQ(state_of(folder, "French IV Corps"), "C8 5 1 2");
    folder.write("orders/1/umpire.txt", "French IV Corps move to C9\n" + first);
    ASSERT_EQ(play_on(folder).status, 0);
    EXPECT_EQ(state_of(folder, "French IV Corps"), "C9 5 1 2");
}

TEST(Stages, GiveTheSameJournalAsDay) {
    const kit::Folder whole("campaigns/quatre-bras-1815");
    const kit::Folder staged("campaigns/quatre-bras-1815");
    play(whole, "day", {"--no-render", "--days", "2"});
    for (int nights = 0; nights < 2;) {
        const std::string next = nlohmann::json::parse(play(staged, "status", {"--json"}).out).at("next");
        ASSERT_EQ(play(staged, next).status, 0);
        nights += next == "night" ? 1 : 0;
    }
    EXPECT_EQ(staged.files("journal"), whole.files("journal"));
}

TEST(BundledCampaigns, PlayToAVerdictWithBattles) {
    for (const std::string name : {"waterloo-1815", "manoeuvres-1912", "quatre-bras-1815"}) {
        const kit::Folder folder("campaigns/" + name);
        const kit::Ran ran = play(folder, "day", {"--no-render", "--days", "20"});
        EXPECT_EQ(ran.err, "") << name;
        EXPECT_THAT(ran.out, HasSubstr("The battle of")) << name;
        EXPECT_THAT(ran.out, HasSubstr("Verdict:")) << name;
    }
}

TEST(Mixtures, ThatCannotWorkAreRefusedWithTheReason) {
    for (const auto& [name, value, reason] :
         std::vector<std::array<std::string, 3>>{{"combat", "brigade-game", "the brigade game needs a table"},
                                                 {"activation", "together", "need an order of play"},
                                                 {"movement", "simultaneous", "meet on a table"},
                                                 {"strength.measure", "men", "a die for every man"},
                                                 {"hits.cavalry", "1 2", "a 1 would hit twice"},
                                                 {"day.night-turns", "1", "every turn would be dark"},
                                                 {"night", "half-by-arm half-shared", "would come back twice"}}) {
        const kit::Folder folder("tests/cases/hexes");
        add_setting(folder, name, value);
        const kit::Ran ran = play(folder, "check");
        EXPECT_EQ(ran.status, 1) << name;
        EXPECT_THAT(ran.err, HasSubstr(reason));
    }
}

TEST(OddsCommand, GivesTheDiceAndTheRiskToCommanders) {
    const kit::Folder folder("tests/cases/hexes");
    const auto odds =
        nlohmann::json::parse(play(folder, "odds", {"Prussian I Corps", "French IV Corps", "--river", "--json"}).out);
    EXPECT_EQ(odds.at("attacker_dice"), 7);
    EXPECT_EQ(odds.at("defender_dice"), 12);
    EXPECT_EQ(odds.at("exact"), true);
    EXPECT_GT(odds.at("defender_commander_risk"), 0);
}

TEST(Rulebook, IsWrittenFromTheSettingsInForce) {
    const kit::Folder folder("tests/cases/hexes");
    add_setting(folder, "movement.corps", "4 2 1");
    folder.edit("campaign.xml", "</rules>",
                R"(<set name="dice.quality" value="1" formation="French IV Corps"/></rules>)");
    const std::string book = play(folder, "rules", {"--book"}).out;
    EXPECT_THAT(book, HasSubstr("| With infantry | 4 | 2 | 1 |"));
    EXPECT_THAT(book, HasSubstr("4, 5 or 6 hits infantry"));
    EXPECT_THAT(book, Not(testing::AnyOf(HasSubstr("eats a day"), HasSubstr("French IV Corps"))));
    EXPECT_THAT(play(folder, "rules", {"--book", "--as", "French"}).out,
                HasSubstr("French IV Corps: dice.quality is 1"));
    EXPECT_THAT(play(kit::Folder("tests/cases/squares"), "rules", {"--book"}).out, HasSubstr("eats a day"));
}

} // namespace
} // namespace vedette
