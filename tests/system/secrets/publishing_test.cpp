#include "tests/kit/umpire/squares.hpp"

namespace vedette {
namespace {

/// Two such campaigns differ in all that is secret, and in nothing else.
void play_with_secrets(const Umpire& umpire, const std::string& word, const std::string& hidden_march) {
    umpire.set("public.shows", "shared");
    umpire.set("public.delay", "1");
    umpire.set("mail.umpire", "umpire@example.org");
    umpire.set("publish.blogger", "diary@example.org");
    umpire.set("publish.wordpress", "http://127.0.0.1/" + word);
    umpire.campaign.edit("campaign.xml", "five@example.org", word + "@example.org");
    umpire.campaign.edit("campaign.xml", R"(strength="4000"/>)",
                         word == "one" ? R"(strength="4100"/>)" : R"(strength="2300"/>)");
    umpire.campaign.write("orders/1/hidden.txt", "5 French Corps move to " + hidden_march + '\n');
    umpire.campaign.write("notes/1.md", "For all to read.\n\n# Private\n\n" + word + '\n');
    umpire.campaign.write("notes/2.french.md", word + '\n');
    umpire.campaign.write("notes/3.md", "Not public until tomorrow: " + word + '\n');
    umpire.play(3);
}

std::map<std::string, std::string> all_that_is_published(const Umpire& umpire) {
    const kit::Environment fixed_clock{{"VEDETTE_NOW", "2026-10-02T21:00:00Z"}};
    for (const std::string to : {"html", "hugo", "jekyll"}) {
        umpire.succeed({"publish", "--to", to});
    }
    for (const std::string to : {"wordpress", "blogger"}) {
        umpire.succeed({"publish", "--to", to, "--dry-run"}, fixed_clock);
    }
    umpire.succeed({"archive", "--only", "book,csv,replay"});
    umpire.succeed({"archive", "--only", "csv", "--as", "umpire"});
    auto files = umpire.out.files();
    std::erase_if(files, [](const auto& file) { return file.first.find("/.vedette/") != std::string::npos; });
    return files;
}

TEST(PublishedSecrets, ChangeNoByteOfAnyPostBookTableOrReplay) {
    const Umpire one = squares_with_a_battle();
    const Umpire other = squares_with_a_battle();
    play_with_secrets(one, "one", "A2");
    play_with_secrets(other, "other", "B2");
    const auto ours = all_that_is_published(one);
    auto theirs = all_that_is_published(other);
    ASSERT_EQ(ours.size(), theirs.size());

    std::vector<std::string> differing;
    for (const auto& [name, bytes] : ours) {
        if (theirs[name] != bytes) {
            differing.push_back(name);
        }
    }
    EXPECT_THAT(differing, testing::ElementsAre("archive/umpire/positions.csv"));
    for (const char* name : {"archive/public/book.epub", "archive/public/book.docx", "archive/public/replay.gif",
                             "publish/blogger/battle-2-magdeburg.eml", "publish/wordpress/day-002.html"}) {
        EXPECT_TRUE(ours.contains(name)) << name;
    }
    EXPECT_THAT(ours.at("publish/html/posts/day-001.html"), testing::HasSubstr("For all to read."));
    EXPECT_FALSE(ours.contains("publish/html/posts/day-003.html"));
}

} // namespace
} // namespace vedette
