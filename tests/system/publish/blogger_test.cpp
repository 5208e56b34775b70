#include "pipeline/support/text.hpp"
#include "renderers/picture/picture.hpp"
#include "tests/kit/servers/servers.hpp"
#include "tests/kit/umpire/squares.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <random>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Grainy, so that it packs as badly as a real one.
void save_photograph(const Path& file, int red) {
    constexpr int width = 900;
    constexpr int height = 600;
    std::minstd_rand grain(1);
    std::vector<guchar> rgb;
    for (int pixel = 0; pixel < width * height; ++pixel) {
        rgb.insert(rgb.end(), {static_cast<guchar>(red), static_cast<guchar>(64 + grain() % 128), 128});
    }
    GdkPixbuf* pixels =
        gdk_pixbuf_new_from_data(rgb.data(), GDK_COLORSPACE_RGB, FALSE, 8, width, height, 3 * width, nullptr, nullptr);
    std::filesystem::create_directories(file.parent_path());
    EXPECT_TRUE(gdk_pixbuf_save(pixels, file.c_str(), "jpeg", nullptr, "quality", "95", nullptr));
    g_object_unref(pixels);
}

std::map<std::string, std::string> parts_of_mail(const std::string& mail) {
    const kit::Folder parts;
    const kit::Ran ran = kit::run_program({"/usr/bin/python3", data_folder() / "tests/system/publish/open_mail.py"},
                                          {.input = mail, .working_folder = parts.path()});
    EXPECT_EQ(ran.err, "");
    return parts.files();
}

std::vector<std::string> addresses_in_html(const std::string& html) {
    std::vector<std::string> addresses;
    for (std::size_t at = html.find("=\""); at != std::string::npos; at = html.find("=\"", at + 1)) {
        if (const std::string_view before(html.data(), at); before.ends_with(" src") || before.ends_with(" href")) {
            addresses.push_back(html.substr(at + 2, html.find('"', at + 2) - at - 2));
        }
    }
    return addresses;
}

class Blogger : public testing::Test {
protected:
    Blogger() {
        umpire.set("publish.blogger", address);
        umpire.set("mail.umpire", "umpire@example.org");
        umpire.set("mail.smtp", server.url());
        umpire.environment = server.environment();
        umpire.environment["VEDETTE_NOW"] = "2026-10-02T21:00:00Z";
    }

    kit::Ran publish(std::vector<std::string> rest = {}) const {
        rest.insert(rest.begin(), {"publish", "--to", "blogger"});
        return umpire.run(rest);
    }

    static constexpr const char* address = "diary.words@example.org";
    kit::SmtpServer server;
    Umpire umpire = squares_with_a_battle();
};

TEST_F(Blogger, ADayCanBeReadFirstGoesOnceAndIsCorrectedByPasting) {
    umpire.play(1);
    umpire.campaign.write("notes/1.md", "See [yesterday](../day-000/index.html), and the #end of it.\n");
    EXPECT_THAT(publish({"--day", "1", "--dry-run"}).out, HasSubstr("Would mail"));
    EXPECT_TRUE(server.taken().empty());
    const auto proof = parts_of_mail(umpire.out.read("publish/blogger/day-001.eml"));

    EXPECT_EQ(publish({"--day", "1"}).err, "");
    EXPECT_THAT(publish({"--day", "1"}).out, HasSubstr("The blog is up to date."));
    ASSERT_EQ(server.taken().size(), 1U);
    EXPECT_EQ(server.taken()[0].recipients, address);
    auto parts = parts_of_mail(server.taken()[0].bytes);
    EXPECT_TRUE(parts == proof);
    EXPECT_THAT(parts["subject"], testing::StartsWith("1 May 1813"));
    EXPECT_THAT(parts["body.html"], HasSubstr("See yesterday, and the &#35;end of it."));
    EXPECT_THAT(addresses_in_html(parts["body.html"]), testing::ElementsAre("cid:map.png"));
    EXPECT_THAT(parts["picture 00 map.png"], testing::StartsWith("\x89PNG"));

    umpire.campaign.write("notes/1.md", "Second thoughts.\n");
    EXPECT_THAT(publish({"--day", "1"}).out, HasSubstr("publish/blogger/day-001.html into the post's HTML view"));
    const std::string replacement = umpire.out.read("publish/blogger/day-001.html");
    EXPECT_THAT(replacement, HasSubstr("Second thoughts."));
    EXPECT_THAT(addresses_in_html(replacement), testing::ElementsAre(testing::StartsWith("data:image/png;base64,")));
    EXPECT_EQ(server.taken().size(), 1U);
}

TEST_F(Blogger, ABattleHasItsTwelvePhotographsInOrderAndUnderTheCap) {
    umpire.set("publish.mail-size", "2");
    umpire.play(2);
    std::uintmax_t as_taken = 0;
    for (int number = 1; number <= 12; ++number) {
        const Path file = umpire.campaign.path() / "battles/2-magdeburg" / ("photo " + std::to_string(number) + ".jpg");
        save_photograph(file, 40 + 14 * number);
        as_taken += std::filesystem::file_size(file);
    }
    ASSERT_GT(as_taken, 3'000'000U);
    EXPECT_EQ(publish({"--battle", "Magdeburg"}).err, "");
    EXPECT_THAT(publish({"--battle", "2-magdeburg"}).out, HasSubstr("The blog is up to date."));
    ASSERT_EQ(server.taken().size(), 1U);
    EXPECT_LE(server.taken()[0].bytes.size(), 2'000'000U);

    auto parts = parts_of_mail(server.taken()[0].bytes);
    std::vector<std::string> attached;
    std::vector<int> photographs;
    for (const auto& [name, bytes] : parts) {
        if (name.starts_with("picture ")) {
            attached.push_back("cid:" + split(name, " ").back());
        }
        if (name.ends_with(".jpg")) {
            photographs.push_back((picture::pixels_of(bytes, 8).rgb.at(0) - 40 + 7) / 14);
        }
    }
    EXPECT_EQ(addresses_in_html(parts["body.html"]), attached);
    EXPECT_THAT(photographs, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
}

TEST_F(Blogger, AMailThatCertainlyFailedIsSentAgainButNotOneThatMayHaveGone) {
    server.make_trouble("drop", address);
    EXPECT_EQ(publish().status, 1);
    server.end_trouble("drop", address);
    EXPECT_TRUE(server.taken().empty());

    server.make_trouble("swallow", address);
    EXPECT_THAT(publish().err, HasSubstr("Its mail may have gone."));
    server.end_trouble("swallow", address);
    EXPECT_THAT(publish().out, HasSubstr("Not sent again"));
    umpire.campaign.edit("campaign.xml", address, "diary.other@example.org");
    EXPECT_THAT(publish().out, Not(HasSubstr("Mailed")));
    EXPECT_EQ(server.taken().size(), 1U);

    EXPECT_EQ(publish({"--again"}).status, 2);
    EXPECT_THAT(publish({"--day", "0", "--again"}).out, HasSubstr("Mailed"));
    EXPECT_EQ(server.taken().size(), 2U);
}

} // namespace
} // namespace vedette
