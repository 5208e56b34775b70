#include "pipeline/app/pages.hpp"
#include "pipeline/stages/render/standalone_pages.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/pages.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette::testing_render {
namespace {

Rendered render_through_app(const Umpire& umpire) {
    app::Workspace workspace(umpire.campaign.path());
    return app::render_pages(workspace, umpire.out.path());
}

using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

TEST(Render, EveryAudienceHasItsFolder) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(1);
    const Rendered rendered = render_through_app(umpire);
    EXPECT_EQ(rendered.public_index, umpire.out.path() / "public/index.html");
    EXPECT_EQ(rendered.umpire_page, umpire.out.path() / "umpire/day-001/index.html");
    EXPECT_EQ(rendered.warnings.text(), "");
    for (const std::string folder : {"public", "umpire", "sides/french", "sides/prussian", "players/french-5-corps"}) {
        for (const std::string file : {"/index.html", "/day-001/index.md", "/day-001/index.html", "/day-001/map.png"}) {
            EXPECT_TRUE(umpire.out.has(folder + file)) << folder << file;
        }
    }
    EXPECT_THAT(pages_with(umpire, "13 Polish Corps"),
                Each(testing::AnyOf(StartsWith("umpire/"), HasSubstr("/french"))));
    EXPECT_THAT(pages_with(umpire, "example.org"), IsEmpty());
}

TEST(Render, DayByDayGivesTheBytesOfAllAtOnceInAnyLocale) {
    const Umpire umpire = squares_with_a_battle();
    for (int day = 1; day <= 3; ++day) {
        umpire.play(1);
        umpire.succeed({"render"});
    }
    EXPECT_THAT(differences_from_fresh(umpire, {{"LC_ALL", "C"}, {"TZ", "Pacific/Auckland"}}), IsEmpty());
}

TEST(Render, ANewDayLeavesOldDaysAloneAndMendsWhatWasDamaged) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(2);
    umpire.succeed({"render"});
    EXPECT_EQ(render_through_app(umpire).written, 0);
    const auto time_of = [&](const std::string& file) {
        return std::filesystem::last_write_time(umpire.out.path() / file);
    };
    const auto map_before = time_of("umpire/day-002/map.png");
    const auto page_before = time_of("umpire/day-001/index.html");
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_EQ(time_of("umpire/day-002/map.png"), map_before);
    EXPECT_EQ(time_of("umpire/day-001/index.html"), page_before);
    EXPECT_THAT(umpire.out.read("umpire/day-002/index.html"), HasSubstr(R"(rel="next" href="../day-003/index.html")"));

    umpire.out.write("public/day-001/index.html", "");
    umpire.out.write(".vedette/digests/1", "[{");
    std::filesystem::remove(umpire.out.path() / "public/day-002/map.png");
    EXPECT_EQ(render_through_app(umpire).written, 2);
}

TEST(Render, AnUndoRemovesItsPagesAndNothingOfTheUmpiresOwn) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(2);
    umpire.succeed({"render"});
    ASSERT_THAT(umpire.out.read("public/battles/index.md"), HasSubstr("../battles/2-"));
    umpire.out.write("public/day-002/mine.txt", "mine");
    umpire.out.write("precious.txt", "mine");
    umpire.out.write(".vedette/begun", "precious.txt\npublic/../precious.txt\n");
    umpire.succeed({"undo"});
    umpire.succeed({"render"});
    EXPECT_THAT(differences_from_fresh(umpire), testing::ElementsAre("precious.txt", "public/day-002/mine.txt"));
    EXPECT_FALSE(umpire.out.has("umpire/day-002"));
}

TEST(Render, APlayerWhoChangesSidesHasTheFrontPageOfHisNewOne) {
    for (const auto& [from, to] : {std::pair("4 Corps", "1 Corps"), {"1 Corps", "4 Corps"}}) {
        Umpire umpire("tests/cases/tiny");
        umpire.hide_programs();
        const auto player = [](const std::string& corps) {
            return R"(<player name="Jan" email="jan@example.org" commands=")" + corps + R"("/>)";
        };
        const auto give_him = [&](const std::string& corps, const std::string& instead_of) {
            const std::string formation = R"(<formation name=")" + corps;
            umpire.campaign.edit("campaign.xml", player(instead_of), "");
            umpire.campaign.edit("campaign.xml", formation, player(corps) + formation);
        };
        give_him(from, "4 Corps");
        umpire.play(1);
        give_him(to, from);
        umpire.play(2);
        umpire.succeed({"render"});
        EXPECT_THAT(umpire.out.read("players/jan/index.md"), HasSubstr("day-003/index.html")) << to;
        EXPECT_TRUE(umpire.out.has("players/jan/day-000/index.md"));
    }
}

TEST(Render, ThePublicWaitsForItsDelay) {
    const Umpire umpire = squares_with_a_battle();
    umpire.set("public.delay", "2");
    umpire.campaign.write("notes/2.md", "A blunder by both.");
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_THAT(umpire.out.read("public/index.md"), HasSubstr("have yet to be published"));
    umpire.play(2);
    umpire.succeed({"render"});
    EXPECT_TRUE(umpire.out.has("public/day-001/index.html"));
    EXPECT_THAT(pages_with(umpire, "2 May"), Each(Not(StartsWith("public/"))));
    EXPECT_THAT(pages_with(umpire, "A blunder"), Each(StartsWith("umpire/")));
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_THAT(umpire.out.read("public/day-002/index.md"), HasSubstr("A blunder"));
    EXPECT_THAT(umpire.out.read("sides/french/day-002/index.md"), HasSubstr("A blunder"));
}

TEST(Render, ABattleThatWaitsHasItsPageAndAnInterimDispatch) {
    Umpire umpire = squares_with_a_battle();
    umpire.hide_programs();
    umpire.campaign.edit("campaign.xml", R"(value="auto")", R"(value="table")");
    umpire.play(1);
    ASSERT_EQ(umpire.run({"day", "--no-render"}).status, 3);
    umpire.succeed({"render"});
    EXPECT_THAT(umpire.out.read("public/day-002/index.md"), StartsWith("# 2 May 1813: battle is joined at "));
    const std::string dispatch = umpire.out.read("players/french-cinc/day-002/index.md");
    EXPECT_THAT(dispatch, HasSubstr("The day is not yet over"));
    EXPECT_THAT(dispatch, Not(HasSubstr("ORDERS FOR DAY")));
}

TEST(Render, OnlyTheUmpireSeesTheSeed) {
    const Umpire umpire = squares_with_a_battle();
    umpire.campaign.edit("campaign.xml", R"(seed="squares")", R"(seed="xyzzy42")");
    umpire.succeed({"render"});
    EXPECT_THAT(umpire.out.read("public/index.html"), HasSubstr(sha256("xyzzy42")));
    EXPECT_THAT(pages_with(umpire, "xyzzy42"), testing::ElementsAre("umpire/index.html", "umpire/index.md"));
}

TEST(Render, NamesStayTextEverywhere) {
    const Umpire umpire = squares_with_a_battle();
    umpire.campaign.edit("campaign.xml", "A Small Affair", "&lt;script&gt;x()&lt;/script&gt; | * _");
    umpire.campaign.edit("campaign.xml", "13 Polish Corps", "&lt;script&gt;x() ![](secret.png)");
    umpire.campaign.edit("campaign.xml", R"(name="Colbitz")", "name='&quot;&gt;&lt;script&gt;x()'");
    umpire.campaign.edit("campaign.xml", "Colbitz, Magdeburg", "H2 H5");
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_THAT(pages_with(umpire, "<script>x"), Each(testing::EndsWith(".md"))) << "in an order form's code block";
    EXPECT_THAT(pages_with(umpire, "src=\"secret.png"), IsEmpty());
    EXPECT_THAT(umpire.out.read("umpire/day-001/index.html"), HasSubstr("&lt;script&gt;x() ![](secret.png)"));
    EXPECT_EQ(kit::run_program({"xmllint", "--noout", (umpire.out.path() / "public/feed.xml").string()}).status, 0);
}

TEST(Render, WithoutPandocThereAreStillMapsAndMarkdown) {
    const Umpire umpire = squares_with_a_battle();
    const kit::Ran ran = umpire.succeed({"render"}, {{"PATH", "/nowhere"}});
    EXPECT_THAT(ran.err, HasSubstr("sudo apt install pandoc"));
    EXPECT_THAT(ran.out, HasSubstr("public/index.md"));
    EXPECT_TRUE(umpire.out.has("umpire/day-000/map.png"));
    EXPECT_FALSE(umpire.out.has("umpire/day-000/index.html"));
    umpire.succeed({"render"});
    EXPECT_TRUE(umpire.out.has("umpire/day-000/index.html"));
}

TEST(Render, TheSitesAddressAndThemeApplyAtOnce) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(1);
    umpire.succeed({"render"});
    umpire.set("site.address", "https://example.net/1813");
    umpire.set("site.theme", "Night");
    umpire.campaign.write("templates/custom.css", "h1 { color: teal }");
    umpire.succeed({"render"});
    EXPECT_THAT(umpire.out.read("public/day-000/index.html"),
                HasSubstr(R"("og:image" content="https://example.net/1813/day-000/map.png")"));
    EXPECT_THAT(umpire.out.read("public/feed.xml"), HasSubstr("https://example.net/1813/day-001/index.html"));
    EXPECT_THAT(umpire.out.read("public/style.css"),
                testing::AllOf(HasSubstr("color-scheme: dark"), HasSubstr("teal")));
}

TEST(CampaignTemplates, OverrideByFileName) {
    const Umpire umpire = squares_with_a_battle();
    umpire.succeed({"render"});
    umpire.campaign.write("templates/reports/day.md", "# Bulletin {{day}}\r\n");
    umpire.campaign.write("templates/dispach.md", "");
    EXPECT_EQ(umpire.succeed({"render"}).err,
              "templates/dispach.md: warning: no page uses a template of this name. Did you mean \"dispatch.md\"?\n");
    EXPECT_EQ(umpire.out.read("public/day-000/index.md"), "# Bulletin 0\n");
}

TEST(CampaignTemplates, MistakesAreNamedByFileAndLine) {
    const Umpire umpire = squares_with_a_battle();
    umpire.campaign.write("templates/day.md", "# {{title}}\n\n{{#sumary}}{{/sumary}}\n{{map.fiel}}\n");
    const kit::Ran ran = umpire.run({"render"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err,
                HasSubstr("templates/day.md:3: there is no variable \"sumary\" here. Did you mean \"summary\"?\n"
                          "templates/day.md:4: there is no variable \"map.fiel\" here. Did you mean \"map.file\"?"));
    EXPECT_THAT(pages_in(umpire.out), IsEmpty());
}

TEST(Edition, AMailedDispatchHasWhatNoFolderDoes) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(2);
    Diagnostics warnings;
    const PageMaker press(umpire.campaign.path(), warnings);
    const History history(umpire.campaign.path());
    const Audience chief{AudienceKind::player, SideKey{"French"}, PlayerKey{"French CinC"}};
    const MailedDispatch mail =
        mailed_dispatch(press, history, 2, chief,
                        {"22:00 on Friday", {"ORDERS FOR DAY 3 from French CinC", "Code word: marengo"}}, warnings);
    EXPECT_THAT(mail.text, HasSubstr("due by 22:00 on Friday"));
    EXPECT_THAT(mail.text, HasSubstr("\nORDERS FOR DAY 3 from French CinC\nCode word: marengo\n"));
    EXPECT_THAT(mail.html, HasSubstr(R"(src="cid:map.png")"));
    EXPECT_THAT(mail.html, HasSubstr("href=\"mailto:"));
    EXPECT_THAT(replace_all(mail.html, "href=\"mailto:", ""), Not(HasSubstr("href=")));
    EXPECT_THAT(mail.pictures.at(0).bytes(), StartsWith("\x89PNG"));

    const DayPages pages = pages_of_day(press, history, 2, Audience::the_public(), warnings);
    EXPECT_THAT(pages.day.text + pages.battles.at(0).text, Not(HasSubstr("index.html")));
}

} // namespace
} // namespace vedette::testing_render
