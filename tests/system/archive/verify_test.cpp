#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/played.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using testing_render::Played;

/// Changes a file of the journal and seals it again, as a cheat would.
void forge(const kit::Folder& campaign, const std::string& file, const std::string& from, const std::string& to) {
    campaign.edit(file, from, to);
    const std::string text = campaign.read(file);
    const std::size_t end = text.rfind("<!--");
    campaign.edit(file, split(text.substr(end), " ").at(2), fingerprint(text.substr(0, end)));
}

std::string complaint_of_verify(const Played& played) {
    const kit::Ran ran = kit::run_vedette({"verify", played.campaign.text()});
    EXPECT_EQ(ran.status, 1);
    return ran.err;
}

TEST(Verify, FollowsRulingsUndoingCheckpointsAndEachDaysOwnRules) {
    const Played played;
    EXPECT_THAT(played.run("verify").out, StartsWith("Nothing has been played"));
    played.campaign.edit("campaign.xml", R"(last-day="14")", R"(last-day="40")");
    played.play(3);
    played.run("undo");
    played.run("ruling", {"place 5 French Corps at B5"});
    played.set("supply.carried", "9");
    played.campaign.edit("campaign.xml", R"(rows="9")", R"(rows="11")");
    played.play(29);
    const auto before = played.campaign.files();
    const std::string said = played.run("verify").out;
    EXPECT_THAT(said, HasSubstr("to day 31, with one ruling."));
    EXPECT_THAT(said, HasSubstr(sha256("squares")));
    EXPECT_TRUE(played.campaign.files() == before);

    forge(played.campaign, "journal/day-030/checkpoint.xml", R"(full="4000")", R"(full="5000")");
    EXPECT_THAT(complaint_of_verify(played), StartsWith("journal/day-030/checkpoint.xml: this is not the position"));
}

TEST(Verify, NamesTheFirstStageThatTheRulesDoNotGive) {
    const Played played;
    played.play(2);
    forge(played.campaign, "journal/day-001/1-move.xml", R"(<marched piece="4 French Corps")",
          R"(<marched piece="5 French Corps")");
    EXPECT_THAT(complaint_of_verify(played),
                testing::ContainsRegex(
                    "^journal/day-001/1-move.xml:[0-9]+: day 1 does not play again as it is recorded: .*marched, "
                    "piece is \"5 French Corps\" in the journal, but the rules give \"4 French Corps\""));
}

TEST(Verify, FindsAForgedHeadAndABrokenSeal) {
    const Played played;
    played.play(1);
    forge(played.campaign, "journal/head.xml", R"(full="4000")", R"(full="5000")");
    EXPECT_THAT(complaint_of_verify(played),
                testing::ContainsRegex("^journal/head.xml: .*full is \"5000\" in the journal"));
    played.campaign.edit("journal/day-001/1-move.xml", "F5", "F6");
    EXPECT_THAT(complaint_of_verify(played),
                StartsWith("journal/day-001/1-move.xml: this part of the journal is damaged"));
}

TEST(Verify, TellsOfAChangeOfSeed) {
    const Played played;
    played.play(1);
    played.campaign.edit("campaign.xml", R"(seed="squares")", R"(seed="luckier")");
    played.play(1);
    EXPECT_THAT(played.run("verify").out,
                HasSubstr("the seed was changed on day 2, to one whose hash is " + sha256("luckier")));
}

} // namespace
} // namespace vedette
