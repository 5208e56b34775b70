#include "tests/kit/umpire/squares.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(PostFiles, TheMarkdownBuildsInHugoAndTextStaysText) {
    const Umpire umpire = squares_with_a_battle();
    umpire.campaign.edit("campaign.xml", "A Small Affair on the Elbe", "Die &quot;Elbe&quot;: Mär");
    umpire.play(2);
    umpire.campaign.write("notes/1.md", "Neither {{% shortcode %}} nor {% liquid %} nor <script>alert(1)</script>.\n");
    umpire.succeed({"publish", "--to", "hugo"});
    umpire.out.write("publish/hugo/config.toml",
                     "baseURL = '/'\ndisableKinds = ['home', 'section', 'taxonomy', 'term']\n");
    umpire.out.write("publish/hugo/layouts/_default/single.html",
                     "<h1>{{.Title}}</h1>{{.Date.Format \"2006-01-02\"}}{{.Content}}");
    const kit::Ran hugo = kit::run_program({"hugo", "--cacheDir", umpire.out.text() + "/cache"},
                                           {.working_folder = umpire.out.path() / "publish/hugo"});
    ASSERT_EQ(hugo.status, 0) << hugo.out << hugo.err;

    auto built = umpire.out.files("publish/hugo/public/posts");
    const std::string day = built["die-elbe-mar-day-001/index.html"];
    EXPECT_THAT(day, testing::ContainsRegex("<h1>1 May 1813.*</h1>1813-05-01"));
    EXPECT_THAT(day, HasSubstr("<img src=\"map.png\""));
    EXPECT_THAT(day, HasSubstr("Neither {{% shortcode %}} nor {% liquid %} nor"));
    EXPECT_THAT(day, Not(HasSubstr("<script")));
    EXPECT_TRUE(built.contains("die-elbe-mar-day-001/map.png"));
    EXPECT_THAT(built["die-elbe-mar-battle-2-magdeburg/index.html"], HasSubstr("<table>"));
}

TEST(PostFiles, JekyllsAreNamedByDateAndAnUndoneDayIsRemoved) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(1);
    const std::vector<std::string> command{"publish", "--to", "jekyll"};
    const std::string post = "publish/jekyll/_posts/1813-05-01-a-small-affair-on-the-elbe-day-001.md";
    const std::string map = "assets/a-small-affair-on-the-elbe-day-001/map.png";
    umpire.succeed(command);
    EXPECT_THAT(umpire.out.read(post), testing::StartsWith("---\nlayout: post\ntitle: \"1 May 1813"));
    EXPECT_THAT(umpire.out.read(post), HasSubstr("]({{site.baseurl}}/" + map + ')'));
    EXPECT_TRUE(umpire.out.has("publish/jekyll/" + map));

    umpire.out.write("publish/jekyll/_posts/mine.md", "The umpire's own.");
    umpire.succeed({"undo"});
    EXPECT_THAT(umpire.succeed(command).out, HasSubstr("has 1 post, none new or changed"));
    EXPECT_FALSE(umpire.out.has(post));
    EXPECT_TRUE(umpire.out.has("publish/jekyll/_posts/mine.md"));
}

TEST(PostFiles, AnUnfinishedDayWaitsAndADelayedOneCannotBeNamed) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(1);
    umpire.succeed({"move"});
    EXPECT_THAT(umpire.succeed({"publish"}).out, HasSubstr("Held back until it is over"));
    EXPECT_THAT(umpire.out.files("publish/html/posts"),
                testing::ElementsAre(testing::Key("day-000.html"), testing::Key("day-001.html")));

    const Umpire delayed = squares_with_a_battle();
    delayed.set("public.delay", "1");
    delayed.play(1);
    EXPECT_EQ(delayed.run({"publish", "--day", "1"}).err,
              "day 1 is still held back from the public by public.delay.\n");
}

} // namespace
} // namespace vedette
