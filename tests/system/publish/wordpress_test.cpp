#include "pipeline/support/text.hpp"
#include "pipeline/transport/wordpress/web.hpp"
#include "tests/kit/servers/servers.hpp"
#include "tests/kit/umpire/squares.hpp"

#include <thread>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

struct ShownPost {
    std::string status;
    std::string date;
    std::string title;
    /// As a reader gets it.
    std::string html;
};

struct BlogContents {
    std::vector<ShownPost> posts;
    std::vector<std::string> pictures;
};

/// A real WordPress, and a campaign that is set to publish to it.
class RealWordPress : public testing::Test {
protected:
    RealWordPress() {
        server.start({"bash", script("wordpress.sh"), server.folder().text(), std::to_string(server.port())});
        password = server.folder().read("password");
        umpire.set("publish.wordpress", "http://127.0.0.1:" + std::to_string(server.port()) + "/");
        umpire.set("publish.login", "umpire");
    }

    static std::string script(const std::string& name) { return data_folder() / "tests/system/publish" / name; }

    kit::Ran publish(std::vector<std::string> rest = {}) const {
        return publish(std::move(rest), {{"VEDETTE_WORDPRESS_PASSWORD", password}});
    }
    kit::Ran publish(std::vector<std::string> rest, const std::map<std::string, std::string>& environment) const {
        rest.insert(rest.begin(), {"publish", "--to", "wordpress"});
        return umpire.run(rest, environment);
    }

    std::string as_owner(const std::string& command) const {
        return kit::run_program({"php", script("blog.php"), server.folder().text(), command}).out;
    }

    BlogContents contents() const {
        BlogContents found;
        for (const std::string& line : lines_of(as_owner("list"))) {
            if (const std::vector<std::string> cells = split(line, "\t"); line.starts_with("post\t")) {
                found.posts.push_back({cells.at(1), cells.at(2), cells.at(3), cells.at(4)});
            } else if (line.starts_with("picture\t")) {
                found.pictures.push_back(cells.at(1));
            }
        }
        return found;
    }

    /// Publishes to a server that is killed at that moment, and waits for the next to start.
    kit::Ran publish_through(const std::string& mishap) const {
        const auto last_start = [&] { return server.folder().read("log").rfind("Development Server"); };
        const std::size_t before = last_start();
        server.folder().write(mishap, "");
        kit::Ran ran = publish();
        while (!server.folder().has(mishap) && last_start() == before) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        return ran;
    }

    kit::Server server;
    Umpire umpire = squares_with_a_battle();
    std::string password;
};

TEST_F(RealWordPress, PostsOnceUpdatesInPlaceAndMovesDraftsOn) {
    umpire.play(1);
    umpire.campaign.write("notes/1.md", "A [gallery] of Möckern <script>alert(1)</script>.\n\n# Private\n\nCANARY\n");
    EXPECT_THAT(publish({"--dry-run"}).out, HasSubstr("Would post \"1 May 1813"));
    EXPECT_FALSE(server.folder().has("requests"));
    EXPECT_FALSE(umpire.campaign.has("post/published.tsv"));

    const kit::Ran first = publish();
    ASSERT_EQ(first.status, 0) << first.err;
    BlogContents blog = contents();
    ASSERT_EQ(blog.posts.size(), 2U);
    ASSERT_EQ(blog.pictures.size(), 2U);
    EXPECT_EQ(blog.posts[1].status, "draft");
    EXPECT_THAT(blog.posts[1].title, testing::StartsWith("1 May 1813"));
    EXPECT_THAT(blog.posts[1].html, HasSubstr("src=\"" + blog.pictures[1] + '"'));
    EXPECT_THAT(blog.posts[1].html, HasSubstr("<a href=\"" + blog.pictures[1] + "\"><img"));
    EXPECT_THAT(blog.posts[1].html, HasSubstr("A &#091;gallery] of Möckern"));
    EXPECT_THAT(blog.posts[1].html, Not(testing::ContainsRegex("CANARY|<script|cid:")));

    const std::string requests = server.folder().read("requests");
    EXPECT_THAT(publish().out, HasSubstr("The blog is up to date."));
    EXPECT_EQ(server.folder().read("requests"), requests);

    EXPECT_EQ(publish({"--day", "1", "--at", "2099-01-10 18:00"}).err, "");
    EXPECT_EQ(publish({"--live"}).err, "");
    blog = contents();
    EXPECT_EQ(blog.posts.at(0).status, "publish");
    EXPECT_EQ(blog.posts.at(1).status + ' ' + blog.posts.at(1).date, "future 2099-01-10 17:00:00");
    EXPECT_EQ(publish({"--day", "1", "--live"}).err, "");

    umpire.campaign.write("notes/1.md", "Second thoughts.\n");
    EXPECT_THAT(publish({"--draft"}).out, HasSubstr("Updated \"1 May 1813"));
    blog = contents();
    ASSERT_EQ(blog.posts.size(), 2U);
    EXPECT_EQ(blog.pictures.size(), 2U);
    EXPECT_EQ(blog.posts[1].status, "publish");
    EXPECT_THAT(blog.posts[1].html, HasSubstr("Second thoughts."));

    as_owner("bin");
    umpire.campaign.write("notes/0.md", "An afterthought.\n");
    EXPECT_THAT(publish().out, HasSubstr("Left alone"));
    EXPECT_EQ(contents().posts.size(), 1U);
    EXPECT_THAT(publish({"--day", "0", "--again"}).out, HasSubstr("Posted"));

    umpire.succeed({"undo"});
    EXPECT_THAT(publish().out, HasSubstr("not now part of the public history: day-001"));
}

TEST_F(RealWordPress, SurvivesAWrongPasswordARedirectAndAServerThatDies) {
    const kit::Ran refused = publish({}, {{"VEDETTE_WORDPRESS_PASSWORD", "not-the-one"}});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("WordPress refused the login"));
    EXPECT_THAT(refused.out + refused.err, Not(HasSubstr("not-the-one")));

    server.folder().write("redirect", "");
    EXPECT_THAT(publish().err, HasSubstr("your password is not sent on"));
    EXPECT_THAT(server.folder().read("requests"), Not(HasSubstr("elsewhere")));

    for (const auto& [mishap, posts] :
         {std::pair{"die after picture", 0U}, {"die before post", 0U}, {"die after post", 1U}}) {
        const kit::Ran broken = publish_through(mishap);
        EXPECT_EQ(broken.status, 1) << mishap;
        EXPECT_THAT(broken.err, HasSubstr("broke off")) << mishap;
        const BlogContents blog = contents();
        EXPECT_EQ(blog.posts.size(), posts) << mishap;
        EXPECT_EQ(blog.pictures.size(), 1U) << mishap;
    }
    umpire.out.write("netrc", "machine 127.0.0.1 login umpire password " + password + '\n');
    EXPECT_THAT(publish({}, {{"NETRC", umpire.out.text() + "/netrc"}}).out, HasSubstr("Updated"));
    EXPECT_THAT(umpire.campaign.read("post/published.tsv"), Not(HasSubstr(password)));

    // With the record lost and the campaign renamed, only the mark in the post can tell.
    std::filesystem::remove(umpire.campaign.path() / "post/published.tsv");
    umpire.campaign.edit("campaign.xml", "A Small Affair", "A Great Affair");
    EXPECT_THAT(publish().out, HasSubstr("Updated"));
    EXPECT_EQ(contents().posts.size(), 1U);
}

TEST_F(RealWordPress, WaitsWhenAskedReadsPastNoticesAndGivesEachPostItsOwnTime) {
    umpire.play(1);
    server.folder().write("busy for an hour", "");
    EXPECT_THAT(publish().err,
                HasSubstr("the blog is busy (status 429), and said \"Slow down\". Try again in 60 minutes."));

    server.folder().write("busy for a moment", "");
    EXPECT_THAT(publish({"--day", "0"}).out, HasSubstr("The blog is busy, and asks for a wait of 1 second.\nPosted"));

    server.folder().write("notices", "");
    EXPECT_THAT(publish({}, {{"VEDETTE_WORDPRESS_PASSWORD", "wrong"}}).err, HasSubstr("WordPress refused the login"));
    std::string in_fours;
    for (std::size_t at = 0; at < password.size(); at += 4) {
        in_fours += ' ' + password.substr(at, 4);
    }
    umpire.home.write("netrc", "machine 127.0.0.1 password" + in_fours + '\n');
    EXPECT_EQ(publish({"--at", "2099-01-10 18:00"}, {{"NETRC", umpire.home.text() + "/netrc"}}).err, "");
    const BlogContents blog = contents();
    ASSERT_EQ(blog.posts.size(), 2U);
    EXPECT_EQ(blog.posts[0].date, "2099-01-10 17:00:00");
    EXPECT_EQ(blog.posts[1].date, "2099-01-10 17:00:01");
}

TEST(BlogAddress, IsTidiedAndMustKeepAPasswordSafe) {
    EXPECT_EQ(checked_blog_address("blog.example.org/1813/wp-admin/"), "https://blog.example.org/1813");
    EXPECT_EQ(checked_blog_address("http://localhost:8080"), "http://localhost:8080");
    for (const char* unsafe : {"", "http://blog.example.org", "http://localhost.example.org", "ftp://blog.example.org",
                               "https://umpire:secret@blog.example.org", "http://localhost@blog.example.org"}) {
        EXPECT_THAT([&] { checked_blog_address(unsafe); }, testing::ThrowsMessage<Failure>(Not(HasSubstr("secret"))))
            << unsafe;
    }
}

} // namespace
} // namespace vedette
