#include "pipeline/support/text.hpp"
#include "renderers/canvas/canvas.hpp"
#include "tests/system/post/mails.hpp"

#include <random>

namespace vedette {
namespace {

/// Grain does not pack, so this is over a megabyte.
std::string grainy_scan(unsigned seed) {
    std::minstd_rand grain(seed);
    std::vector<std::uint8_t> parts(std::size_t{3} * 800 * 500);
    std::ranges::generate(parts, [&] { return static_cast<std::uint8_t>(grain() >> 8U); });
    return canvas::Canvas(800, 500, parts).png();
}

TEST(Dispatch, ItsPicturesAreMadeSmallEnoughForAnyMailbox) {
    const Umpire umpire = on_friday_evening("tests/cases/tiny");
    umpire.set("mail.umpire", "umpire@example.org");
    umpire.campaign.write("notes/one.png", grainy_scan(1));
    umpire.campaign.write("notes/two.png", grainy_scan(2));
    umpire.campaign.write("notes/0.md", "![One](one.png)\n\n![Two](two.png)\n");
    EXPECT_EQ(umpire.succeed({"send"}).err, "");
    int dispatches = 0;
    for (const auto& [name, mail] : umpire.out.files()) {
        if (name.ends_with(".eml")) {
            ++dispatches;
            EXPECT_LT(mail.size(), 2'000'000U) << name;
            const std::string without_pictures = replace_all(mail, "Content-Type: image/png", "");
            EXPECT_EQ(mail.size() - without_pictures.size(), 4 * std::string_view("Content-Type: image/png").size())
                << name;
        }
    }
    EXPECT_GT(dispatches, 0);
}

} // namespace
} // namespace vedette
