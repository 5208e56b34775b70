#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

constexpr const char* note_with_code = "Type `a{b}` or `{{< c >}}`, not {: d}.\n\n```\n{% e %} {{% f %}}\n```\n";

Umpire umpire_of_the_future() {
    Umpire umpire;
    umpire.campaign.edit("campaign.xml", "1813-05-01", "2413-05-01");
    umpire.campaign.write("notes/0.md", note_with_code);
    return umpire;
}

TEST(PostFiles, HugoShowsACampaignOfTheFutureAndTheBracesInItsCode) {
    const Umpire umpire = umpire_of_the_future();
    umpire.succeed({"publish", "--to", "hugo"});
    umpire.out.write("publish/hugo/config.toml",
                     "baseURL = '/'\ndisableKinds = ['home', 'section', 'taxonomy', 'term']\n");
    umpire.out.write("publish/hugo/layouts/_default/single.html", "{{.Date.Year}}{{.Content}}");
    const kit::Ran hugo = kit::run_program({"hugo", "--cacheDir", umpire.out.text() + "/cache"},
                                           {.working_folder = umpire.out.path() / "publish/hugo"});
    ASSERT_EQ(hugo.status, 0) << hugo.out << hugo.err;
    const std::string page = umpire.out.read("publish/hugo/public/posts/a-small-affair-on-the-elbe-day-000/index.html");
    EXPECT_THAT(page, testing::StartsWith("2413"));
    EXPECT_THAT(page, HasSubstr("Type <code>a{b}</code> or <code>{{&lt; c &gt;}}</code>, not {: d}."));
    EXPECT_THAT(page, HasSubstr("<code>{% e %} {{% f %}}\n</code>"));
}

TEST(PostFiles, JekyllsOwnerIsToldOfTheFutureAndItsLiquidOnlyPrints) {
    const Umpire umpire = umpire_of_the_future();
    EXPECT_THAT(umpire.succeed({"publish", "--to", "jekyll"}).out, HasSubstr("add \"future: true\" to your site's"));
    const std::string post = umpire.out.files("publish/jekyll/_posts").begin()->second;
    EXPECT_THAT(post, HasSubstr(R"(Type `a{b}` or `{{ "{" }}{< c >}}`, not &#123;: d}.)"));
    EXPECT_THAT(post, HasSubstr(R"(    {{ "{" }}% e %} {{ "{" }}{{ "{" }}% f %}})"));
}

TEST(PostFiles, OneThatIsRemovedIsNamed) {
    const Umpire umpire;
    umpire.play(1);
    EXPECT_THAT(umpire.succeed({"publish"}).out, testing::Not(HasSubstr("Removed")));
    umpire.succeed({"undo"});
    EXPECT_THAT(umpire.succeed({"publish"}).out,
                HasSubstr("posts/day-001.html, which is not now part of the public history."));
}

} // namespace
} // namespace vedette
