#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

TEST(Commands, EachHaveHelpWithAnExample) {
    const std::string help = kit::run_vedette({"--help"}).out;
    const std::string listing = help.substr(help.find("Commands:\n"));
    int count = 0;
    for (const std::string& line : lines_of(listing.substr(0, listing.find("\n\n")))) {
        if (line.starts_with("  ") && !line.starts_with("   ")) {
            const std::string name = split(line, " ").front();
            const kit::Ran ran = kit::run_vedette({name, "--help"});
            EXPECT_EQ(ran.status, 0);
            EXPECT_THAT(ran.out.substr(std::min(ran.out.find("Example"), ran.out.size())),
                        HasSubstr("vedette " + name));
            ++count;
        }
    }
    EXPECT_GE(count, 13);
}

TEST(Commands, ExitWithTwoForWrongUsage) {
    const Umpire umpire;
    EXPECT_THAT(umpire.expect(2, {"dya"}), HasSubstr("Did you mean \"day\"?"));
    EXPECT_THAT(umpire.expect(2, {"day", "--atuo"}), HasSubstr("Did you mean \"--auto\"?"));
    EXPECT_THAT(umpire.expect(2, {"day", "--days", "0"}), HasSubstr("1 or more"));
    umpire.expect(2, {"route", "A1"});
    EXPECT_EQ(kit::run_vedette({}).status, 2);
    const kit::Ran nowhere = kit::run_vedette({"status", "nowhere"});
    EXPECT_EQ(nowhere.status, 1);
    EXPECT_THAT(nowhere.err, HasSubstr("there is no campaign.xml in it"));
}

TEST(Commands, RouteGivesPathMilesAndDays) {
    const Umpire umpire;
    EXPECT_EQ(umpire.json({"route", "h3", "Mockern"}),
              nlohmann::json::parse(R"({"path": ["H3", "H4", "H5", "I5", "J5", "K5"], "miles": 25, "days": 2})"));
    EXPECT_THAT(umpire.expect(1, {"route", "A1", "Colbits"}), HasSubstr("Did you mean \"Colbitz\"?"));
}

TEST(Commands, StatusAsASideHasItsOwnCorpsAndOnlyTheEnemiesThatItHasSeen) {
    const Umpire umpire;
    EXPECT_TRUE(umpire.formation("13 Polish Corps")["at"].is_null());
    EXPECT_TRUE(umpire.formation("1 Prussian Corps", {"--as", "french"}).is_null());
    order_an_attack_on_magdeburg(umpire);
    umpire.expect(0, {"day", "--no-render"});
    EXPECT_EQ(umpire.formation("4 French Corps", {"--as", "french"})["supplies"], 3);
    const auto seen = umpire.formation("1 Prussian Corps", {"--as", "French"});
    EXPECT_EQ(seen["at"], "H5");
    EXPECT_TRUE(seen["supplies"].is_null());
    EXPECT_TRUE(umpire.formation("5 French Corps", {"--as", "public"}).is_null());
    EXPECT_THAT(umpire.expect(1, {"status", "--as", "Prusian"}), HasSubstr("Did you mean \"Prussian\"?"));
}

TEST(Commands, NewMakesAPlayableCampaignWithItsOwnSeedAndOverwritesNothing) {
    const kit::Folder home;
    const kit::Surroundings there{.working_folder = home.path()};
    for (const char* name : {"one", "two"}) {
        ASSERT_EQ(kit::run_vedette({"new", name}, there).status, 0);
    }
    const std::string first = home.read("one/campaign.xml");
    EXPECT_NE(first, home.read("two/campaign.xml"));
    EXPECT_EQ(kit::run_vedette({"new", "one", "--like", "magdeburg"}, there).status, 1);
    EXPECT_EQ(home.read("one/campaign.xml"), first);
    EXPECT_EQ(kit::run_vedette({"check", "one"}, there).err, "");

    ASSERT_EQ(kit::run_vedette({"new", "three", "--like", "magdeburg"}, there).status, 0);
    EXPECT_TRUE(home.files("three/orders").empty());
    EXPECT_THAT(kit::run_vedette({"status", "three"}, there).out, HasSubstr("13 Polish Corps"));
}

TEST(Commands, TheSettingsPageIsWhatTheProgramSays) {
    EXPECT_TRUE(kit::run_vedette({"rules", "--reference"}).out == read_file(data_folder() / "docs/settings.md"))
        << "Run: vedette rules --reference > docs/settings.md";
}

TEST(Demo, PlaysMagdeburgToAVerdictWithBattlesAJamAndHunger) {
    const kit::Folder home;
    const kit::Ran ran = kit::run_vedette({"demo"}, {.working_folder = home.path()});
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("Verdict: "), HasSubstr("has no supplies, and loses"),
                                        testing::EndsWith("out/magdeburg-1813/public/index.html\n")));
    EXPECT_THAT(ran.err, testing::Not(HasSubstr("warning")));
    EXPECT_GE(
        std::ranges::count_if(lines_of(ran.out), [](auto& line) { return line.starts_with("  Battle is joined"); }), 2);
    EXPECT_THAT(home.read("out/magdeburg-1813/campaign/journal/day-001/1-move.xml"), HasSubstr("<delayed "));
    for (const char* audience : {"public", "umpire", "sides/french", "sides/prussian", "players/french-cinc"}) {
        for (const char* file : {"index.md", "index.html", "map.png"}) {
            EXPECT_TRUE(home.has(std::string("out/magdeburg-1813/") + audience + "/day-010/" + file))
                << audience << file;
        }
    }
}

} // namespace
} // namespace vedette
