#include "pipeline/stages/render/standalone_pages.hpp"
#include "pipeline/support/hash.hpp"
#include "tests/kit/umpire/played.hpp"

#include <gmock/gmock.h>

namespace vedette::testing_render {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

TEST(Render, EveryAudienceHasItsFolder) {
    const Played played;
    played.play(1);
    const Rendered rendered = played.render();
    EXPECT_EQ(rendered.public_index, played.out.path() / "public/index.html");
    EXPECT_EQ(rendered.umpire_page, played.out.path() / "umpire/day-001/index.html");
    EXPECT_EQ(rendered.warnings.text(), "");
    for (const std::string folder : {"public", "umpire", "sides/french", "sides/prussian", "players/french-5-corps"}) {
        for (const std::string file : {"/index.html", "/day-001/index.md", "/day-001/index.html", "/day-001/map.png"}) {
            EXPECT_TRUE(played.out.has(folder + file)) << folder << file;
        }
    }
    EXPECT_THAT(played.files_with("13 Polish Corps"),
                Each(testing::AnyOf(StartsWith("umpire/"), HasSubstr("/french"))));
    EXPECT_THAT(played.files_with("example.org"), IsEmpty());
}

TEST(Render, DayByDayGivesTheBytesOfAllAtOnceInAnyLocale) {
    const Played played;
    for (int day = 1; day <= 3; ++day) {
        played.play(1);
        played.render();
    }
    EXPECT_THAT(played.differences_from_fresh({{{"LC_ALL", "C"}, {"TZ", "Pacific/Auckland"}}}), IsEmpty());
}

TEST(Render, ANewDayLeavesOldDaysAloneAndMendsWhatWasDamaged) {
    const Played played;
    played.play(2);
    played.render();
    EXPECT_EQ(played.render().written, 0);
    const auto time_of = [&](const std::string& file) {
        return std::filesystem::last_write_time(played.out.path() / file);
    };
    const auto map_before = time_of("umpire/day-002/map.png");
    const auto page_before = time_of("umpire/day-001/index.html");
    played.play(1);
    played.render();
    EXPECT_EQ(time_of("umpire/day-002/map.png"), map_before);
    EXPECT_EQ(time_of("umpire/day-001/index.html"), page_before);
    EXPECT_THAT(played.out.read("umpire/day-002/index.html"), HasSubstr(R"(rel="next" href="../day-003/index.html")"));

    played.out.write("public/day-001/index.html", "");
    played.out.write(".vedette/digests/1.json", "[{");
    std::filesystem::remove(played.out.path() / "public/day-002/map.png");
    EXPECT_EQ(played.render().written, 2);
}

TEST(Render, AnUndoRemovesItsPagesAndNothingOfTheUmpiresOwn) {
    const Played played;
    played.play(2);
    played.render();
    ASSERT_THAT(played.out.read("public/battles/index.md"), HasSubstr("../battles/2-"));
    played.out.write("public/day-002/mine.txt", "mine");
    played.out.write("precious.txt", "mine");
    played.out.write(".vedette/begun", "precious.txt\npublic/../precious.txt\n");
    played.run("undo");
    played.render();
    EXPECT_THAT(played.differences_from_fresh(), testing::ElementsAre("precious.txt", "public/day-002/mine.txt"));
    EXPECT_FALSE(played.out.has("umpire/day-002"));
}

TEST(Render, ThePublicWaitsForItsDelay) {
    const Played played;
    played.set("public.delay", "2");
    played.campaign.write("notes/2.md", "A blunder by both.");
    played.play(1);
    played.render();
    EXPECT_THAT(played.out.read("public/index.md"), HasSubstr("have yet to be published"));
    played.play(2);
    played.render();
    EXPECT_TRUE(played.out.has("public/day-001/index.html"));
    EXPECT_THAT(played.files_with("2 May"), Each(Not(StartsWith("public/"))));
    EXPECT_THAT(played.files_with("A blunder"), Each(StartsWith("umpire/")));
    played.play(1);
    played.render();
    EXPECT_THAT(played.out.read("public/day-002/index.md"), HasSubstr("A blunder"));
    EXPECT_THAT(played.out.read("sides/french/day-002/index.md"), HasSubstr("A blunder"));
}

TEST(Render, ABattleThatWaitsHasItsPageAndAnInterimDispatch) {
    const Played played;
    played.campaign.edit("campaign.xml", R"(value="auto")", R"(value="table")");
    played.play(1);
    ASSERT_EQ(kit::run_vedette({"day", played.campaign.text(), "--no-render"}).status, 3);
    played.render();
    EXPECT_THAT(played.out.read("public/day-002/index.md"), StartsWith("# 2 May 1813: battle is joined at "));
    const std::string dispatch = played.out.read("players/french-cinc/day-002/index.md");
    EXPECT_THAT(dispatch, HasSubstr("The day is not yet over"));
    EXPECT_THAT(dispatch, Not(HasSubstr("ORDERS FOR DAY")));
}

TEST(Render, OnlyTheUmpireSeesTheSeed) {
    const Played played;
    played.campaign.edit("campaign.xml", R"(seed="squares")", R"(seed="xyzzy42")");
    played.render();
    EXPECT_THAT(played.out.read("public/index.html"), HasSubstr(sha256("xyzzy42")));
    EXPECT_THAT(played.files_with("xyzzy42"), testing::ElementsAre("umpire/index.html", "umpire/index.md"));
}

TEST(Render, NamesStayTextEverywhere) {
    const Played played;
    played.campaign.edit("campaign.xml", "A Small Affair", "&lt;script&gt;x()&lt;/script&gt; | * _");
    played.campaign.edit("campaign.xml", "13 Polish Corps", "&lt;script&gt;x() ![](secret.png)");
    played.campaign.edit("campaign.xml", R"(name="Colbitz")", "name='&quot;&gt;&lt;script&gt;x()'");
    played.campaign.edit("campaign.xml", "Colbitz, Magdeburg", "H2 H5");
    played.play(1);
    played.render();
    EXPECT_THAT(played.files_with("<script>x"), Each(testing::EndsWith(".md"))) << "in an order form's code block";
    EXPECT_THAT(played.files_with("src=\"secret.png"), IsEmpty());
    EXPECT_THAT(played.out.read("umpire/day-001/index.html"), HasSubstr("&lt;script&gt;x() ![](secret.png)"));
    EXPECT_EQ(kit::run_program({"xmllint", "--noout", (played.out.path() / "public/feed.xml").string()}).status, 0);
}

TEST(Render, WithoutPandocThereAreStillMapsAndMarkdown) {
    const Played played;
    const kit::Ran ran = played.run("render", {"--out", played.out.text()}, {{{"PATH", "/nowhere"}}});
    EXPECT_THAT(ran.err, HasSubstr("sudo apt install pandoc"));
    EXPECT_THAT(ran.out, HasSubstr("public/index.md"));
    EXPECT_TRUE(played.out.has("umpire/day-000/map.png"));
    EXPECT_FALSE(played.out.has("umpire/day-000/index.html"));
    played.run("render", {"--out", played.out.text()});
    EXPECT_TRUE(played.out.has("umpire/day-000/index.html"));
}

TEST(Render, TheSitesAddressAndThemeApplyAtOnce) {
    const Played played;
    played.play(1);
    played.render();
    played.set("site.address", "https://example.net/1813");
    played.set("site.theme", "Night");
    played.campaign.write("templates/custom.css", "h1 { color: teal }");
    played.render();
    EXPECT_THAT(played.out.read("public/day-000/index.html"),
                HasSubstr(R"("og:image" content="https://example.net/1813/day-000/map.png")"));
    EXPECT_THAT(played.out.read("public/feed.xml"), HasSubstr("https://example.net/1813/day-001/index.html"));
    EXPECT_THAT(played.out.read("public/style.css"),
                testing::AllOf(HasSubstr("color-scheme: dark"), HasSubstr("teal")));
}

TEST(CampaignTemplates, OverrideByFileName) {
    const Played played;
    played.render();
    played.campaign.write("templates/reports/day.md", "# Bulletin {{day}}\r\n");
    played.campaign.write("templates/dispach.md", "");
    EXPECT_EQ(played.render().warnings.text(),
              "templates/dispach.md: warning: no page uses a template of this name. Did you mean \"dispatch.md\"?\n");
    EXPECT_EQ(played.out.read("public/day-000/index.md"), "# Bulletin 0\n");
}

TEST(CampaignTemplates, MistakesAreNamedByFileAndLine) {
    const Played played;
    played.campaign.write("templates/day.md", "# {{title}}\n\n{{#sumary}}{{/sumary}}\n{{map.fiel}}\n");
    const kit::Ran ran = kit::run_vedette({"render", played.campaign.text(), "--out", played.out.text()});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err,
                HasSubstr("templates/day.md:3: there is no variable \"sumary\" here. Did you mean \"summary\"?\n"
                          "templates/day.md:4: there is no variable \"map.fiel\" here. Did you mean \"map.file\"?"));
    EXPECT_THAT(Played::pages_in(played.out), IsEmpty());
}

TEST(Edition, AMailedDispatchHasWhatNoFolderDoes) {
    const Played played;
    played.play(2);
    Diagnostics warnings;
    const PageMaker press(played.campaign.path(), warnings);
    const History history(played.campaign.path());
    const Audience chief{AudienceKind::player, SideKey{"French"}, PlayerKey{"French CinC"}};
    const MailedDispatch mail =
        mailed_dispatch(press, history, 2, chief,
                        {"22:00 on Friday", {"ORDERS FOR DAY 3 from French CinC", "Code word: marengo"}}, warnings);
    EXPECT_THAT(mail.text, HasSubstr("due by 22:00 on Friday"));
    EXPECT_THAT(mail.text, HasSubstr("\nORDERS FOR DAY 3 from French CinC\nCode word: marengo\n"));
    EXPECT_THAT(mail.html, HasSubstr(R"(src="cid:map.png")"));
    EXPECT_THAT(mail.html, Not(HasSubstr("href=")));
    EXPECT_THAT(mail.pictures.at(0).bytes(), StartsWith("\x89PNG"));

    const DayPages pages = pages_of_day(press, history, 2, Audience::the_public(), warnings);
    EXPECT_THAT(pages.day.text + pages.battles.at(0).text, Not(HasSubstr("index.html")));
}

} // namespace
} // namespace vedette::testing_render
