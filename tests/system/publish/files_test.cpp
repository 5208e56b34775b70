#include "tests/kit/umpire/played.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing_render::Played;

TEST(PostFiles, TheMarkdownBuildsInHugoAndTextStaysText) {
    const Played played;
    played.campaign.edit("campaign.xml", "A Small Affair on the Elbe", "Die &quot;Elbe&quot;: Mär");
    played.play(2);
    played.campaign.write("notes/1.md", "Neither {{% shortcode %}} nor {% liquid %} nor <script>alert(1)</script>.\n");
    played.run("publish", {"--to", "hugo", "--out", played.out.text()});
    played.out.write("publish/hugo/config.toml",
                     "baseURL = '/'\ndisableKinds = ['home', 'section', 'taxonomy', 'term']\n");
    played.out.write("publish/hugo/layouts/_default/single.html",
                     "<h1>{{.Title}}</h1>{{.Date.Format \"2006-01-02\"}}{{.Content}}");
    const kit::Ran hugo = kit::run_program({"hugo", "--cacheDir", played.out.text() + "/cache"},
                                           {.working_folder = played.out.path() / "publish/hugo"});
    ASSERT_EQ(hugo.status, 0) << hugo.out << hugo.err;

    auto built = played.out.files("publish/hugo/public/posts");
    const std::string day = built["die-elbe-mar-day-001/index.html"];
    EXPECT_THAT(day, testing::ContainsRegex("<h1>1 May 1813.*</h1>1813-05-01"));
    EXPECT_THAT(day, HasSubstr("<img src=\"map.png\""));
    EXPECT_THAT(day, HasSubstr("Neither {{% shortcode %}} nor {% liquid %} nor"));
    EXPECT_THAT(day, Not(HasSubstr("<script")));
    EXPECT_TRUE(built.contains("die-elbe-mar-day-001/map.png"));
    EXPECT_THAT(built["die-elbe-mar-battle-2-magdeburg/index.html"], HasSubstr("<table>"));
}

TEST(PostFiles, JekyllsAreNamedByDateAndAnUndoneDayIsRemoved) {
    const Played played;
    played.play(1);
    const std::vector<std::string> options{"--to", "jekyll", "--out", played.out.text()};
    const std::string post = "publish/jekyll/_posts/1813-05-01-a-small-affair-on-the-elbe-day-001.md";
    const std::string map = "assets/a-small-affair-on-the-elbe-day-001/map.png";
    played.run("publish", options);
    EXPECT_THAT(played.out.read(post), testing::StartsWith("---\nlayout: post\ntitle: \"1 May 1813"));
    EXPECT_THAT(played.out.read(post), HasSubstr("]({{site.baseurl}}/" + map + ')'));
    EXPECT_TRUE(played.out.has("publish/jekyll/" + map));

    played.out.write("publish/jekyll/_posts/mine.md", "The umpire's own.");
    played.run("undo");
    EXPECT_THAT(played.run("publish", options).out, HasSubstr("has 1 post, none new or changed"));
    EXPECT_FALSE(played.out.has(post));
    EXPECT_TRUE(played.out.has("publish/jekyll/_posts/mine.md"));
}

TEST(PostFiles, AnUnfinishedDayWaitsAndADelayedOneCannotBeNamed) {
    const Played played;
    played.play(1);
    played.run("move");
    EXPECT_THAT(played.run("publish", {"--out", played.out.text()}).out, HasSubstr("Held back until it is over"));
    EXPECT_THAT(played.out.files("publish/html/posts"),
                testing::ElementsAre(testing::Key("day-000.html"), testing::Key("day-001.html")));

    const Played delayed;
    delayed.set("public.delay", "1");
    delayed.play(1);
    EXPECT_EQ(kit::run_vedette({"publish", delayed.campaign.text(), "--day", "1"}).err,
              "day 1 is still held back from the public by public.delay.\n");
}

} // namespace
} // namespace vedette
