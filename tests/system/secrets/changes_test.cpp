#include "pipeline/journal/history.hpp"
#include "pipeline/view/audience_names.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

/// Under commander fog. The road crosses the river between H5 and I5.
class SecretsInPlay : public testing::Test, protected Umpire {
protected:
    SecretsInPlay() {
        hide_programs();
        set("fog", "commander");
    }

    void edit(std::string_view from, std::string_view to) const { campaign.edit("campaign.xml", from, to); }

    void move_five_to_the_prussians() const {
        edit(five, "");
        edit(R"(<depot at="Möckern")", R"(<player name="French 5 Corps" email="five@example.org" )"
                                       R"(commands="1 Prussian Corps"/><depot at="Möckern")");
    }

    /// As the latest day's map has them.
    std::size_t broken_bridges_known_to(const std::string& audience) const {
        const History history(campaign.path());
        const RecordedDay day = history.day(history.last_day());
        const View all = day.view(Audience::umpire());
        return day.view(audience_called(audience, *all.theatre, all.players)).broken_bridges.size();
    }

    const std::string five = R"(<player name="French 5 Corps" email="five@example.org" commands="5 French Corps"/>)";
};

TEST_F(SecretsInPlay, NoNewPieceOrSideKnowsOfABridgeThatWasBlownOutOfSight) {
    edit(R"(name="1 Prussian Corps" at="K5")", R"(name="1 Prussian Corps" at="I5")");
    order(1, "1 Prussian Corps blow the bridge between H5 and I5");
    play(1);
    edit("</army>", R"(<formation name="6 French Corps" at="A1"><infantry strength="4000"/></formation></army>)");
    edit("<victory", R"(<side name="Saxon"><formation name="Saxon Corps" at="A9"><infantry strength="4000"/>)"
                     "</formation></side><victory");
    order(2, "Send two days supplies to 5 French Corps");
    play(1);
    EXPECT_EQ(broken_bridges_known_to("Prussian CinC"), 1U);
    for (const char* audience : {"French CinC", "French 5 Corps", "French", "Saxon", "public"}) {
        EXPECT_EQ(broken_bridges_known_to(audience), 0U) << audience;
    }
}

TEST_F(SecretsInPlay, ACorpsThatNeverSawABridgeBrokenDoesNotTellThatItIsMended) {
    edit(R"(name="1 Prussian Corps" at="K5")", R"(name="1 Prussian Corps" at="I5")");
    edit(R"(grade="average" at="C5")", R"(grade="average" at="E5")");
    order(1, "1 Prussian Corps blow the bridge between H5 and I5");
    play(1);
    succeed({"ruling", "place 4 French Corps at C5"});
    order(2, "1 Prussian Corps mend the bridge between H5 and I5");
    play(1);
    EXPECT_EQ(broken_bridges_known_to("umpire"), 0U);
    EXPECT_EQ(broken_bridges_known_to("French CinC"), 1U);

    succeed({"ruling", "place 5 French Corps at E5"});
    EXPECT_EQ(broken_bridges_known_to("French CinC"), 0U);
    EXPECT_EQ(broken_bridges_known_to("French"), 0U);
}

TEST_F(SecretsInPlay, APlayerWhoChangesSidesLosesWhatARulingGaveHim) {
    play(1);
    succeed({"ruling", "give 4 French Corps to French 5 Corps"});
    move_five_to_the_prussians();
    play(1);
    EXPECT_TRUE(formation("4 French Corps", {"--as", "French 5 Corps"}).is_null());
    EXPECT_FALSE(formation("1 Prussian Corps", {"--as", "French 5 Corps"}).is_null());
    succeed({"verify"});
}

TEST_F(SecretsInPlay, ALetterDoesNotFollowAPlayerToTheOtherSide) {
    set("couriers", "yes");
    set("couriers.pace", "3 3 3");
    edit(R"(at="B4")", R"(at="B1")");
    campaign.write("orders/1/cinc.txt", "From: French CinC\n\nTo French 5 Corps: we cross at dawn.\n");
    play(1);
    ASSERT_THAT(campaign.read("journal/head.xml"), testing::HasSubstr("we cross at dawn"));
    move_five_to_the_prussians();
    play(1);
    succeed({"render"});
    EXPECT_THAT(out.read("players/french-5-corps/day-002/index.md"), testing::Not(testing::HasSubstr("we cross")));
}

TEST_F(SecretsInPlay, APlayerWhoseLineIsDeletedLeavesHisGarrisonToHisSuccessor) {
    edit(R"(commands="5 French Corps")", R"(commands="4 French Corps")");
    edit(R"(grade="average" at="C5")", R"(grade="average" at="E5")");
    order(1, "4 French Corps leave a garrison, then move to C5");
    play(1);
    edit(R"(name="French 5 Corps" email="five@example.org")", R"(name="Heir" email="heir@example.org")");
    play(1);
    install("pandoc");
    set("mail.umpire", "umpire@example.org");
    succeed({"send"});
    EXPECT_FALSE(out.has("mail/day-002/french-5-corps.eml"));
    EXPECT_TRUE(out.has("mail/day-002/heir.eml"));
    const History history(campaign.path());
    const View all = history.day(2).view(Audience::umpire());
    ASSERT_NE(all.piece({"Seehausen Garrison"}), nullptr);
    EXPECT_EQ(all.piece({"Seehausen Garrison"})->command.player, PlayerKey{"Heir"});
    succeed({"verify"});
}

TEST_F(SecretsInPlay, APlayerCalledPublicIsWarnedOfAndOpensNothing) {
    const nlohmann::json before = status({"--as", "public"});
    edit(R"(name="French CinC")", R"(name="Public")");
    edit(R"(<side name="Prussian")", R"(<side name="Umpire")");
    EXPECT_THAT(expect(0, {"check"}), testing::AllOf(testing::HasSubstr("\"Public\" means the public"),
                                                     testing::HasSubstr("\"Umpire\" means the umpire")));
    EXPECT_EQ(status({"--as", "public"})["formations"], before["formations"]);
    campaign.write("notes/0.md", "## For Public\nYour spy is hanged.\n");
    EXPECT_THAT(succeed({"render"}).err, testing::HasSubstr("notes/0.md:1: warning: \"For Public\" is also a name"));
    EXPECT_THAT(out.read("public/day-000/index.md"), testing::Not(testing::HasSubstr("spy")));
}

} // namespace
} // namespace vedette
