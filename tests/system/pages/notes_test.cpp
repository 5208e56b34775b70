#include "pipeline/journal/history.hpp"
#include "pipeline/stages/render/notes.hpp"
#include "renderers/canvas/canvas.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette::testing_render {
namespace {

using testing::HasSubstr;

class Notes : public testing::Test {
protected:
    Commentary read_by(const Audience& audience) {
        const View everything = History(umpire.campaign.path()).day(0).view(Audience::umpire());
        return DayNotes(umpire.campaign.path(), everything, warnings).for_audience(audience, true);
    }

    const Audience everyone = Audience::the_public();
    const Audience french = Audience::of(SideKey{"French"});
    const Audience prussian = Audience::of(SideKey{"Prussian"});
    const Audience french_chief{AudienceKind::player, SideKey{"French"}, PlayerKey{"French CinC"}};
    const std::string picture = canvas::Canvas(4, 4, canvas::rgb(0x336699)).png();
    Umpire umpire = squares_with_a_battle();
    Diagnostics warnings;
};

TEST_F(Notes, AFilesNameSaysWhomItIsFor) {
    umpire.campaign.write("notes/0.md", "All.");
    umpire.campaign.write("notes/Day 00 - French.md.txt", "Side.");
    umpire.campaign.write("notes/0.french-cinc.md", "Chief.");
    umpire.campaign.write("notes/0.private.md", "Mine.");
    umpire.campaign.write("notes/10.md", "Later.");
    EXPECT_EQ(read_by(everyone).markdown, "All.");
    EXPECT_EQ(read_by(prussian).markdown, "All.");
    EXPECT_EQ(read_by(french).markdown, "All.\n\n### For the French only\n\nSide.");
    EXPECT_EQ(read_by(french_chief).markdown,
              "All.\n\n### For French CinC only\n\nChief.\n\n### For the French only\n\nSide.");
    EXPECT_THAT(read_by(Audience::umpire()).markdown, HasSubstr("### For the umpire only\n\nMine."));
    EXPECT_EQ(warnings.text(), "");
}

TEST_F(Notes, AHeadingNarrowsTheAudienceUntilAnotherNamesOne) {
    umpire.campaign.write("notes/0.md",
                          "# The French\nAll.\n## For the Prussians:\nSide.\n## More\nToo.\n\nPRIVATE\n---\nMine.\n"
                          "# Public\nAgain.\n```\n# Code");
    umpire.campaign.write("notes/0.private.md", "# Public\nDraft.");
    EXPECT_EQ(read_by(french).markdown, "### The French\nAll.\n\nAgain.\n```\n# Code\n```");
    EXPECT_THAT(read_by(prussian).markdown, testing::EndsWith("### For the Prussians only\n\nSide.\n### More\nToo."));
}

TEST_F(Notes, AMisspeltAudienceIsKeptForTheUmpire) {
    umpire.campaign.write("notes/0.frnech.md", "Side.");
    umpire.campaign.write("notes/0.md", "## Prusian only\nSide.");
    EXPECT_EQ(read_by(everyone).markdown, "");
    EXPECT_EQ(warnings.text(), "notes/0.frnech.md: warning: there is no side or player \"frnech\", so only the umpire "
                               "will see this. Did you mean \"french\"?\n"
                               "notes/0.md:1: warning: there is no side or player \"prusian\", so only the umpire will "
                               "see this. Did you mean \"prussian\"?\n");
}

TEST_F(Notes, PicturesGoOnlyWhereTheirNoteDoes) {
    umpire.campaign.write("notes/the table.png", picture);
    umpire.campaign.write("notes/0.french.md", "![Our table](the table.png)");
    umpire.succeed({"render"});
    const std::string file = read_by(french).pictures.at(0).file;
    EXPECT_TRUE(umpire.out.has("sides/french/day-000/" + file));
    EXPECT_FALSE(umpire.out.has("public/day-000/" + file));
    EXPECT_THAT(umpire.out.read("sides/french/day-000/index.html"), HasSubstr("<figcaption>\nOur table"));

    umpire.campaign.edit("notes/0.french.md", "![Our table](the table.png)", "No picture.");
    umpire.succeed({"render"});
    EXPECT_FALSE(umpire.out.has("sides/french/day-000/" + file));
}

TEST_F(Notes, PicturesCannotComeFromOutsideTheCampaign) {
    const kit::Folder elsewhere;
    elsewhere.write("a.png", picture);
    const Path outside = elsewhere.path() / "a.png";
    umpire.campaign.write("notes/0.md", "![a](" + outside.string() + ") ![b](" +
                                            outside.lexically_relative(umpire.campaign.path() / "notes").string() +
                                            ") ![c](link.png) ![d](../campaign.xml) ![e](gone.png) ![f][g]");
    std::filesystem::create_symlink(outside, umpire.campaign.path() / "notes/link.png");
    const Commentary commentary = read_by(everyone);
    EXPECT_EQ(commentary.markdown, "a b c d e !\\[f][g]");
    EXPECT_THAT(commentary.pictures, testing::IsEmpty());
    EXPECT_THAT(warnings.all(), testing::SizeIs(5));
}

} // namespace
} // namespace vedette::testing_render
