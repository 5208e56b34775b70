#include "pipeline/cli/remedies.hpp"
#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

class Rulings : public testing::Test {
protected:
    std::string refusal(std::string_view text) {
        try {
            game.rule(text);
        } catch (const BadInput& refused) {
            return words_of(refused) + '\n';
        }
        return "";
    }

    void bring_to_battle() {
        game.rule("place 4 French Corps at E5");
        game.rule("place 1 Prussian Corps at F5");
        game.rule("4 French Corps fights 1 Prussian Corps on E4-G6");
    }

    kit::Sandbox game{read_file(data_folder() / "tests/cases/squares/campaign.xml")};
};

TEST_F(Rulings, PlaceACorpsAndRecordTheReason) {
    game.rule("place 4 French Corps at D6 because I misread his order");
    EXPECT_EQ(game.piece("4 French Corps").at, game.place("D6"));
    EXPECT_EQ(events_of<Ruled>(game.events()).back()->reason, "I misread his order");
    EXPECT_EQ(refusal("place 4 French Corps at B4"),
              "\"place 4 French Corps at B4\": 5 French Corps is at B4. Move it first.\n");
}

TEST_F(Rulings, AreKnownOnlyToTheSideThatTheyConcern) {
    game.rule("place 4 French Corps at D6");
    EXPECT_EQ(events_of<Ruled>(game.view(Audience::of(SideKey{"French"})).events).size(), 1U);
    EXPECT_EQ(events_of<Ruled>(game.view(Audience::of(SideKey{"Prussian"})).events).size(), 0U);
    EXPECT_EQ(events_of<Ruled>(game.view(Audience::the_public()).events).size(), 0U);
}

TEST_F(Rulings, GiveABrigadeCasualties) {
    game.rule("14 Infantry Brigade of 4 French Corps has 2 casualties");
    EXPECT_EQ(game.piece("4 French Corps").units[1].strength(), 3200);
}

TEST_F(Rulings, RallyACorps) {
    game.rule("14 brigade of IV corps is routed");
    game.rule("the guns of 4 French Corps is shaken");
    EXPECT_EQ(std::ranges::count(game.piece("4 French Corps").units, Morale::formed, &Unit::morale), 2);
    game.rule("rally 4 French Corps");
    EXPECT_EQ(std::ranges::count(game.piece("4 French Corps").units, Morale::formed, &Unit::morale), 4);
}

TEST_F(Rulings, SetSupplies) {
    game.rule("5 French Corps has 4 days supplies");
    game.rule("The depot at Helmstedt has one day's supplies.");
    EXPECT_EQ(game.piece("5 French Corps").supplies, 4);
    EXPECT_EQ(game.position().depots.at(game.place("B5")).supplies, 1);
}

TEST_F(Rulings, MoveABrigadeToAnotherCorpsForGood) {
    game.rule("move 14 Infantry Brigade from 4 French Corps to 5 French Corps");
    game.day();
    EXPECT_EQ(game.piece("4 French Corps").strength(), 6000);
    EXPECT_EQ(game.piece("5 French Corps").units.back().name, "14 Infantry Brigade");
}

TEST_F(Rulings, BreakABridge) {
    EXPECT_THAT(refusal("break the bridge between H4 and I4"),
                testing::HasSubstr("there is no bridge between H4 and I4"));
    game.rule("break the bridge between H5 and I5");
    game.order("1 Prussian Corps move to Magdeburg");
    game.day();
    EXPECT_EQ(game.piece("1 Prussian Corps").at, game.place("K5"));
}

TEST_F(Rulings, GiveACorpsToAnotherPlayerForGood) {
    game.rule("give 5 French Corps to French CinC");
    game.rule("give Prussian Army to Second Chief <second@example.org>");
    game.day();
    EXPECT_EQ(game.piece("5 French Corps").command.player, PlayerKey{"French CinC"});
    EXPECT_EQ(game.piece("1 Prussian Corps").command.chief, PlayerKey{"Second Chief"});
    EXPECT_EQ(game.position().players.at({"Second Chief"}).addresses, std::vector<std::string>{"second@example.org"});
    EXPECT_THAT(refusal("give 4 French Corps to Prussian CinC"), testing::HasSubstr("plays for the other side"));
}

TEST_F(Rulings, BringOnABattleOrNameTheCorpsThatIsTooFarOff) {
    game.rule("place 4 French Corps at D5");
    EXPECT_THAT(refusal("4 French Corps fights 1 Prussian Corps on E4-G6"),
                testing::HasSubstr(": 1 Prussian Corps (at Möckern) is too far off."));
    bring_to_battle();
    const Battle& battle = game.position().battles.at(0);
    EXPECT_EQ(battle.table, game.map().geometry->block(game.place("E4"), game.place("G6")));
    game.day();
    EXPECT_TRUE(game.position().battles.at(0).result);
}

TEST_F(Rulings, CancelABattleAndFreeItsCorps) {
    bring_to_battle();
    EXPECT_THAT(refusal("place 4 French Corps at A1"), testing::HasSubstr("Give its result, or cancel it, first"));
    game.rule("cancel the battle at Seehausen");
    EXPECT_TRUE(game.position().battles.empty());
    game.order("4 French Corps move to D5");
    game.day();
    EXPECT_EQ(game.piece("4 French Corps").at, game.place("D5"));
}

TEST_F(Rulings, MendAResult) {
    bring_to_battle();
    game.give_result("winner: draw\n13 brigade: 3");
    game.rule("13 brigade of 4 French Corps has 1 casualty");
    game.rule("the Prussians won the battle of Seehausen");
    EXPECT_EQ(game.piece("4 French Corps").strength(), 9600);
    EXPECT_EQ(game.position().battles.at(0).result->winner, SideKey{"Prussian"});
}

TEST_F(Rulings, EndTheCampaignAndOnlyLaterRevealIt) {
    game.rule("end the campaign: French win");
    EXPECT_EQ(game.position().verdict.value().winner, SideKey{"French"});
    EXPECT_TRUE(game.view(Audience::the_public()).pieces.empty());
    game.rule("reveal everything");
    EXPECT_EQ(game.view(Audience::the_public()).pieces, game.view().pieces);
}

TEST_F(Rulings, SayWhatIsWrong) {
    EXPECT_EQ(
        refusal("place 4 French Corps at Seehuasen"),
        "\"place 4 French Corps at Seehuasen\": there is no place called \"Seehuasen\". Did you mean \"Seehausen\"?\n");
    EXPECT_THAT(refusal("rally French Corps"),
                testing::HasSubstr("could be 13 Polish Corps, 4 French Corps or 5 French Corps. Say which."));
    EXPECT_THAT(refusal("14 Brigade has 2 casualties"), testing::HasSubstr("if 14 Brigade is a brigade, say whose"));
    EXPECT_THAT(refusal("make it rain"), testing::HasSubstr("this is not a ruling that Vedette knows"));
}

TEST_F(Rulings, ExamplesCanAllBeRead) {
    game = kit::Sandbox(replace_all(read_file(data_folder() / "tests/cases/squares/campaign.xml"), "</rules>",
                                    R"(<number name="will" for="side"/><number name="gold" for="side"/>
                                       <table name="Weather" throw="d6"><row on="1-6"/></table>
                                       <table name="Foraging" throw="2d6"><row on="2-12"/></table></rules>)"));
    bring_to_battle();
    for (const std::string& example : ruling_examples()) {
        EXPECT_NO_THROW(read_ruling(example, game.view())) << example;
    }
}

} // namespace
} // namespace vedette
