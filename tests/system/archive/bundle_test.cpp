#include "pipeline/support/hash.hpp"
#include "pipeline/transport/bundle/bundle.hpp"
#include "tests/kit/umpire/pages.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

constexpr const char* small_bundle = "archive/umpire/a-small-affair-on-the-elbe.tar.gz";

TEST(Bundle, RestoresACampaignThatRendersTheSameBytes) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(2);
    umpire.campaign.write("notes/1.md", "A note.\n");
    umpire.campaign.write("notes/Möckern/" + std::string(120, 'x') + ".txt", "");
    const auto files = umpire.campaign.files();
    umpire.campaign.write(".netrc", "password");
    const kit::Folder elsewhere;
    umpire.succeed({"archive", "--only", "bundle"});
    umpire.succeed({"archive", "--only", "bundle", "--out", elsewhere.text()}, {{"TZ", "Asia/Tokyo"}, {"LC_ALL", "C"}});
    EXPECT_TRUE(umpire.out.read(small_bundle) == elsewhere.read(small_bundle));
    EXPECT_EQ(
        kit::run_program({"sh", "-c", "tar xzf \"$0\" && sha256sum -c SHA256SUMS", elsewhere.path() / small_bundle})
            .status,
        0);

    const Path restored = elsewhere.path() / "restored";
    ASSERT_EQ(kit::run_vedette({"restore", elsewhere.path() / small_bundle, restored}).err, "");
    EXPECT_TRUE(elsewhere.files("restored") == files);
    const kit::Folder before;
    const kit::Folder after;
    umpire.succeed({"render", "--out", before.text()});
    EXPECT_EQ(kit::run_vedette({"render", restored, "--out", after.text()}).status, 0);
    EXPECT_TRUE(pages_in(before) == pages_in(after));
    EXPECT_THAT(kit::run_vedette({"restore", elsewhere.path() / small_bundle, restored}).err,
                HasSubstr("is left alone"));
}

TEST(Bundle, ABadOneIsRefusedAndLeavesNothing) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"echo changed >a; tar czf b SHA256SUMS a", "\"a\" does not match its checksum"},
        {"touch c; tar czf b SHA256SUMS a c", "\"c\" does not match its checksum"},
        {"tar czf b SHA256SUMS", "\"a\" is missing"},
        {"tar czPf b --transform 's|^a|../escaped|' SHA256SUMS a", "would not stay within"},
        {"tar czPf b --transform \"s|^a|$PWD/into/escaped|\" SHA256SUMS a", "would not stay within"},
        {"rm a; ln -s SHA256SUMS a; tar czf b SHA256SUMS a", "is not a plain file"},
        {"truncate -s 100M a; tar czSf b SHA256SUMS a", "more than any campaign would"},
        {"tar cf whole SHA256SUMS a; head -c 1538 whole >b", "cut short"},
        {"tar czf b a", "not a bundle"},
        {"echo words >b", "not a bundle"},
    };
    for (const auto& [making, complaint] : cases) {
        const kit::Folder folder;
        folder.write("a", "sound");
        folder.write("SHA256SUMS", sha256("sound") + "  a\n");
        ASSERT_EQ(kit::run_program({"sh", "-c", "mkdir into; " + making}, {.working_folder = folder.path()}).status, 0);
        EXPECT_THAT([&] { restore_bundle(folder.path() / "b", folder.path() / "into/campaign"); },
                    testing::ThrowsMessage<Failure>(HasSubstr(complaint)))
            << making;
        EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "into")) << making;
    }
}

} // namespace
} // namespace vedette
