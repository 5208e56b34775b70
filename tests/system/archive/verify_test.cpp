#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Changes a file of the journal and seals it again, as a cheat would.
void forge(const kit::FolderRef& campaign, const std::string& file, const std::string& from, const std::string& to) {
    campaign.edit(file, from, to);
    const std::string text = campaign.read(file);
    const std::size_t end = text.rfind("<!--");
    campaign.edit(file, split(text.substr(end), " ").at(2), fingerprint(text.substr(0, end)));
}

std::string complaint_of_verify(const Umpire& umpire) {
    const kit::Ran ran = umpire.run({"verify"});
    EXPECT_EQ(ran.status, 1);
    return ran.err;
}

TEST(Verify, FollowsRulingsUndoingCheckpointsAndEachDaysOwnRules) {
    const Umpire umpire = squares_with_a_battle();
    EXPECT_THAT(umpire.succeed({"verify"}).out, StartsWith("Nothing has been played"));
    umpire.campaign.edit("campaign.xml", R"(last-day="14")", R"(last-day="40")");
    umpire.play(3);
    umpire.succeed({"undo"});
    umpire.succeed({"ruling", "place 5 French Corps at B5"});
    umpire.set("supply.carried", "9");
    umpire.campaign.edit("campaign.xml", R"(rows="9")", R"(rows="11")");
    umpire.play(29);
    const auto before = umpire.campaign.files();
    const std::string said = umpire.succeed({"verify"}).out;
    EXPECT_THAT(said, HasSubstr("to day 31, with one ruling."));
    EXPECT_THAT(said, HasSubstr(sha256("squares")));
    EXPECT_TRUE(umpire.campaign.files() == before);

    forge(umpire.campaign, "journal/day-030/checkpoint.xml", R"(full="4000")", R"(full="5000")");
    EXPECT_THAT(complaint_of_verify(umpire), StartsWith("journal/day-030/checkpoint.xml: this is not the position"));
}

TEST(Verify, NamesTheFirstStageThatTheRulesDoNotGive) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(2);
    forge(umpire.campaign, "journal/day-001/1-move.xml", R"(<marched piece="4 French Corps")",
          R"(<marched piece="5 French Corps")");
    EXPECT_THAT(complaint_of_verify(umpire),
                testing::ContainsRegex(
                    "^journal/day-001/1-move.xml:[0-9]+: day 1 does not play again as it is recorded: .*marched, "
                    "piece is \"5 French Corps\" in the journal, but the rules give \"4 French Corps\""));
}

TEST(Verify, FindsAForgedHeadAndABrokenSeal) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(1);
    forge(umpire.campaign, "journal/head.xml", R"(full="4000")", R"(full="5000")");
    EXPECT_THAT(complaint_of_verify(umpire),
                testing::ContainsRegex("^journal/head.xml: .*full is \"5000\" in the journal"));
    umpire.campaign.edit("journal/day-001/1-move.xml", "F5", "F6");
    EXPECT_THAT(complaint_of_verify(umpire),
                StartsWith("journal/day-001/1-move.xml: this part of the journal is damaged"));
}

TEST(Verify, TellsOfAChangeOfSeed) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(1);
    umpire.campaign.edit("campaign.xml", R"(seed="squares")", R"(seed="luckier")");
    umpire.play(1);
    EXPECT_THAT(umpire.succeed({"verify"}).out,
                HasSubstr("the seed was changed on day 2, to one whose hash is " + sha256("luckier")));
}

} // namespace
} // namespace vedette
