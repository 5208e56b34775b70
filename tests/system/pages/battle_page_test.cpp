#include "renderers/canvas/canvas.hpp"
#include "renderers/document/pdf.hpp"
#include "tests/kit/umpire/pages.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette::testing_render {
namespace {

using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// The battle of day 2, and its folder.
class BattlePages : public testing::Test, public Umpire {
protected:
    BattlePages() : Umpire(squares_with_a_battle()) {}

    void send_to_the_table(const std::string& french_order = "4 French Corps hold") {
        campaign.edit("campaign.xml", R"(value="auto")", R"(value="table")");
        campaign.edit("orders/2/umpire.txt", "4 French Corps hold", french_order);
        waiting = run({"day", "--days", "2", "--no-render"});
        ASSERT_EQ(waiting.status, 3) << waiting.err;
        folder = "battles/" + names_in(campaign.path() / "battles").at(0) + '/';
    }

    /// Each shade makes a different picture.
    void photograph(const std::string& name, unsigned shade) const {
        campaign.write(folder + name, canvas::Canvas(2000, 100, canvas::rgb(shade)).png());
    }

    std::string page_for(const std::string& audience) const { return out.read(audience + '/' + folder + "index.md"); }

    /// The texts are all on the page, in this order.
    static void expect_in_order(const std::string& page, const std::vector<std::string>& texts) {
        std::size_t at = 0;
        for (const std::string& text : texts) {
            at = page.find(text, at);
            ASSERT_NE(at, std::string::npos) << text << " is missing or out of order in\n" << page;
        }
    }

    kit::Ran waiting;
    std::string folder;
};

TEST_F(BattlePages, AComputerBattleHasItsStoryItsPlansAndItsDice) {
    hide_programs();
    play(2);
    succeed({"render"});
    folder = "battles/" + names_in(out.path() / "umpire/battles").at(0) + '/';
    expect_in_order(page_for("public"),
                    {"## The ground and the armies", "plan-start.png", "## The fight for ", "## The end of the day",
                     "plan-end.png", "## Losses", "## Appendix", "### Move 1"});
    EXPECT_THAT(out.read("public/" + folder + "plan-end.png"), StartsWith("\x89PNG"));
    EXPECT_EQ(out.read("sides/french/" + folder + "plan-end.png"), out.read("public/" + folder + "plan-end.png"));
    EXPECT_FALSE(campaign.has("battles")) << "there is no table sheet for it";
}

TEST_F(BattlePages, TheTableSheetIsNamedAndHasWhatTheTableNeeds) {
    campaign.edit("campaign.xml", R"(grade="average" at="C5")", R"(grade="average" at="C5" tray="Blue box")");
    campaign.edit("campaign.xml", R"(name="14 Infantry Brigade")", R"(name="14 Infantry Brigade" casualties="2")");
    set("brigade.artillery.at-artillery", "6 5");
    send_to_the_table("4 French Corps hold. Deployment: guns <b>hidden</b> in the copse");
    EXPECT_THAT(waiting.out, HasSubstr(folder + "table-sheet.html"));
    expect_in_order(campaign.read(folder + "table-sheet.html"),
                    {"src=\"data:image/png;base64,", "Objectives", "1 Prussian Corps", "in column", "Order of march",
                     "14 infantry, 4 cavalry and 1 gun with 4 crew", "Blue box",
                     "guns &lt;b&gt;hidden&lt;/b&gt; in the copse", "14 Infantry Brigade", "CB FB SB", "box brought",
                     folder + "result.txt", "one bag", "<td>Artillery</td><td>6+</td><td>5+</td>"});
    succeed({"render"});
    EXPECT_THAT(pages_with(*this, "in the copse"), Each(Not(AnyOf(StartsWith("public/"), HasSubstr("/prussian")))));
}

TEST_F(BattlePages, UnderLaBatailleTheSheetHasTheCommandPhase) {
    set("brigade.sequence", "la-bataille");
    send_to_the_table();
    EXPECT_THAT(campaign.read(folder + "table-sheet.html"),
                AllOf(HasSubstr("<td>French</td><td>1–6</td><td>a corps</td>"), Not(HasSubstr("one bag"))));
}

TEST_F(BattlePages, TheSheetIsPrintedToTheSamePdfEachTime) {
    if (!document::weasyprint_is_installed()) {
        GTEST_SKIP() << "WeasyPrint is not installed";
    }
    send_to_the_table();
    EXPECT_THAT(run({"fight"}).out, HasSubstr(folder + "table-sheet.pdf"));
    EXPECT_EQ(document::print_to_pdf(campaign.path() / folder / "table-sheet.html", home.path() / "again.pdf"),
              std::nullopt);
    EXPECT_THAT(home.read("again.pdf"), StartsWith("%PDF"));
    EXPECT_TRUE(campaign.read(folder + "table-sheet.pdf") == home.read("again.pdf"));
}

TEST_F(BattlePages, NotesAndPhotographsGoInOrderOfMoveWhileTheGameIsPlayed) {
    send_to_the_table();
    campaign.write(folder + "notes.txt",
                   "A wet morning.\r\n\r\nMOVE 10: The Guard goes in.\r\n\r\n## Move 2: first shots\r\n"
                   "Move 2 was quiet.\r\nimg_7.png: Smoke \"and\" fire\r\n");
    campaign.write(folder + "turn-3.md", "The farm falls.");
    photograph("IMG_7.PNG", 1);
    photograph("move 3 the_burning barn.png", 2);
    photograph("IMG_8.png", 3);
    EXPECT_EQ(succeed({"render"}).err, "");
    expect_in_order(page_for("public"),
                    {"## On the table", "A wet morning.", "### Move 2: first shots", "Move 2 was quiet.", "![Smoke",
                     "### Move 3", "The farm falls.", "![The burning barn]", "### Move 10", "The Guard goes in.",
                     "### Photographs", "![A photograph of the game]"});
    EXPECT_THAT(out.read("public/" + folder + "index.html"), HasSubstr("fire\n</figcaption>"));
    EXPECT_THAT(page_for("public"), Not(HasSubstr("winner")));
    EXPECT_EQ(out.files("public/" + folder).size(), 6U) << "the page twice, the map and three photographs";

    campaign.write(folder + "move 11.txt", "Night is coming on.");
    succeed({"render"});
    EXPECT_THAT(page_for("sides/french"), HasSubstr("### Move 11\n\nNight is coming on."));
    EXPECT_THAT(differences_from_fresh(*this), IsEmpty());
}

TEST_F(BattlePages, PrivateNotesAndPhotographsStayPrivate) {
    send_to_the_table();
    campaign.write(folder + "notes.md",
                   "# Move 1\nOpen.\n# Private\nMove 5: ambush.\nplan.png\n## Move 6\nambush again\n"
                   "# Move 2\nOpen too.\n# For the French\nA flanking hint.\n");
    campaign.write(folder + "Private thoughts.txt", "Another ambush.");
    photograph("plan.png", 1);
    photograph("move 2 private.png", 2);
    succeed({"render"});
    EXPECT_THAT(pages_with(*this, "ambush"), AllOf(Not(IsEmpty()), Each(StartsWith("umpire/"))));
    EXPECT_THAT(page_for("public"), AllOf(HasSubstr("Open too."), Not(HasSubstr("flanking")), Not(HasSubstr("note-"))));
    EXPECT_THAT(page_for("sides/french"), HasSubstr("A flanking hint."));
    EXPECT_EQ(out.files("umpire/" + folder).size(), out.files("public/" + folder).size() + 2);
}

TEST_F(BattlePages, APictureOrNoteThatCannotBeUsedIsLeftOutWithAWarning) {
    send_to_the_table();
    const kit::Folder elsewhere;
    elsewhere.write("holiday.png", canvas::Canvas(9, 9, canvas::rgb(0)).png());
    elsewhere.write("diary.txt", "Dear diary");
    std::filesystem::create_symlink(elsewhere.path() / "holiday.png", campaign.path() / folder / "linked.png");
    std::filesystem::create_symlink(elsewhere.path() / "diary.txt", campaign.path() / folder / "linked.txt");
    campaign.write(folder + "broken.jpg", "not a picture");
    campaign.write(folder + "notes.txt", "Move 1\nbrokne.jpg\n");
    EXPECT_THAT(succeed({"render"}).err,
                AllOf(HasSubstr("\"linked.png\" is left out: it is outside"), HasSubstr("linked.txt: "),
                      HasSubstr("\"broken.jpg\" is left out: it is not a JPEG"), HasSubstr("notes.txt:2: "),
                      HasSubstr("Did you mean \"broken.jpg\"?")));
    EXPECT_THAT(page_for("umpire"), AllOf(Not(HasSubstr("note-")), Not(HasSubstr("Dear diary"))));
}

} // namespace
} // namespace vedette::testing_render
