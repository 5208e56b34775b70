#include "pipeline/reports/map/fronts.hpp"
#include "pipeline/reports/map/proof_sheet.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "renderers/picture/picture.hpp"
#include "tests/kit/sandbox/town_kit.hpp"
#include "tests/kit/umpire/umpire.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using kit::Sandbox;
using testing::Contains;
using testing::HasSubstr;

std::vector<std::string> names_on(const map::Layout& layout) {
    std::vector<std::string> names;
    for (const map::Label& label : layout.labels) {
        if (label.kind == map::LabelKind::name) {
            names.push_back(fold(label.text));
        }
    }
    return names;
}

/// The first letter of the colour in each quarter of a drawn map.
std::string quarters_of(const std::string& png) {
    const picture::Pixels pixels = picture::pixels_of(png, 100);
    std::string letters;
    for (const int down : {35, 65}) {
        for (const int across : {33, 67}) {
            const int first = 3 * (pixels.height * down / 100 * pixels.width + pixels.width * across / 100);
            const auto bright = [&](std::size_t part) {
                return pixels.rgb.at(static_cast<std::size_t>(first) + part) > 130;
            };
            letters +=
                std::string_view("?rgyb???").at((bright(0) ? 1U : 0U) + (bright(1) ? 2U : 0U) + (bright(2) ? 4U : 0U));
        }
    }
    return letters;
}

std::string quarters_drawn(const Umpire& umpire) {
    const Sandbox game(umpire.campaign.read("campaign.xml"));
    return quarters_of(MapPainter(backdrops_in(umpire.campaign.path())).png(game.view()));
}

TEST(Saxony, NamesEveryTownAndRiverWithNothingOverlapping) {
    const std::string file = read_file(data_folder() / "campaigns/saxony-1813/map.xml");
    const Sandbox game(kit::campaign_on(file.substr(file.find("<map "))));
    const map::Layout layout = MapPainter().layout(game.view());
    EXPECT_THAT(map::faults_in(layout), testing::IsEmpty());
    EXPECT_GE(game.map().towns.size(), 60U);
    for (const Town& town : game.map().towns) {
        EXPECT_THAT(names_on(layout), Contains(fold(town.name)));
        EXPECT_FALSE(game.map().geometry->run(town.at, game.place("Leipzig")).empty()) << town.name;
    }
    EXPECT_THAT(names_on(layout), testing::IsSupersetOf({"elbe", "saale", "mulde"}));
}

TEST(CrowdedTownMap, DropsVillagesAndKeepsCities) {
    std::string towns = R"(<town name="Far" x="900" y="600"/>)";
    for (int number = 0; number < 144; ++number) {
        towns += fmt::format(R"(<town name="Place number {}" x="{}" y="{}" size="{}"/>)", number, number % 12 * 9,
                             number / 12 * 9, number % 65 == 13 ? "city" : "village");
    }
    const Sandbox game(kit::campaign_on(R"(<map grid="none">)" + towns + "</map>"));
    const map::Layout layout = MapPainter().layout(game.view());
    EXPECT_THAT(map::faults_in(layout), testing::IsEmpty());
    EXPECT_LT(names_on(layout).size(), 100U);
    EXPECT_THAT(names_on(layout), testing::IsSupersetOf({"place number 13", "place number 78", "place number 143"}));
}

TEST(LargeTownMap, HasACloseUpOfEachFront) {
    const std::string far_town =
        R"(<town name="Görlitz" lat="51.155" lon="15.5"/><road path="Dresden, Görlitz"/><river)";
    const Sandbox game(replace_all(replace_all(kit::case_text("towns"), "<river", far_town), R"(Bülow" at="Torgau)",
                                   R"(Bülow" at="Görlitz)"));
    EXPECT_THAT(fronts_of(game.view()), testing::UnorderedElementsAre(testing::Field(&Front::name, "Around Leipzig"),
                                                                      testing::Field(&Front::name, "Around Görlitz")));
}

TEST(Coast, IsNamedWithItsFrontier) {
    const map::Layout layout = MapPainter().layout(Sandbox(kit::case_text("coast")).view());
    EXPECT_THAT(map::faults_in(layout), testing::IsEmpty());
    EXPECT_THAT(names_on(layout), testing::IsSupersetOf({"herring bay", "the marches"}));
}

TEST(OwnPicture, IsTurnedOrStretchedToMeetItsPins) {
    const Umpire umpire("tests/cases/picture");
    EXPECT_EQ(quarters_drawn(umpire), "rgby");
    umpire.campaign.edit("campaign.xml", R"("A1" x="5" y="5")", R"("F4" x="5" y="5")");
    umpire.campaign.edit("campaign.xml", R"("F4" x="55")", R"("A1" x="55")");
    EXPECT_EQ(quarters_drawn(umpire), "ybgr");
    umpire.campaign.edit("campaign.xml", R"("F4" x="5")", R"("F1" x="5")");
    umpire.campaign.edit("campaign.xml", R"("A1" x="55")", R"("A4" x="55")");
    umpire.campaign.edit("campaign.xml", "<picture ", R"(<picture fit="stretch" )");
    EXPECT_EQ(quarters_drawn(umpire), "gryb");
}

TEST(OwnPicture, CannotBeOutsideTheCampaignsFolder) {
    const kit::Folder elsewhere("tests/cases/picture");
    for (const std::string& file : {elsewhere.text() + "/quarters.png", std::string("link.png"),
                                    "../" + elsewhere.path().filename().string() + "/quarters.png"}) {
        const Umpire umpire("tests/cases/picture");
        std::filesystem::create_symlink(elsewhere.path() / "quarters.png", umpire.campaign.path() / "link.png");
        umpire.campaign.edit("campaign.xml", "quarters.png", file);
        EXPECT_THAT(umpire.run({"check"}).err,
                    HasSubstr("campaign.xml:5: \"" + file + "\" is outside the campaign's folder. Copy it in."));
        EXPECT_THROW(backdrops_in(umpire.campaign.path()).scan(file), BadInput);
    }
}

TEST(OwnPicture, StaysUnderOldDaysWhenAnotherIsImported) {
    Umpire umpire("tests/cases/picture");
    umpire.hide_programs();
    const kit::Folder newer;
    newer.write("quarters.png", canvas::Canvas(60, 40, canvas::rgb(0x1e1ec8)).png());
    ASSERT_EQ(umpire.run({"day", "--no-render"}).status, 0);
    const kit::Ran ran = umpire.run({"import", newer.text() + "/quarters.png"});
    ASSERT_THAT(ran.out, HasSubstr("quarters-2.png")) << ran.err;
    umpire.campaign.edit("campaign.xml", "quarters.png", "quarters-2.png");
    ASSERT_EQ(umpire.run({"day"}).status, 0);
    EXPECT_EQ(quarters_of(umpire.out.read("umpire/day-001/map.png")), "rgby");
    EXPECT_EQ(quarters_of(umpire.out.read("umpire/day-002/map.png")), "bbbb");
}

TEST(ProofSheet, ShowsRoadsThatTheDaysMapLeavesToThePicture) {
    const Umpire umpire("tests/cases/picture");
    const Sandbox bare(umpire.campaign.read("campaign.xml"));
    const Sandbox with_road(
        replace_all(umpire.campaign.read("campaign.xml"), "</map>", R"(<road path="A2 F2"/></map>)"));
    const Backdrops backdrops = backdrops_in(umpire.campaign.path());
    EXPECT_TRUE(proof_sheet(*bare.campaign().theatre, backdrops) !=
                proof_sheet(*with_road.campaign().theatre, backdrops));
    EXPECT_TRUE(MapPainter(backdrops).png(bare.view()) == MapPainter(backdrops).png(with_road.view()));
}

} // namespace
} // namespace vedette
