// What a render saves: pictures that are drawn and stored once, and words that are converted once.

#include "pipeline/support/text.hpp"
#include "renderers/document/pandoc.hpp"
#include "tests/kit/umpire/pages.hpp"
#include "tests/kit/umpire/squares.hpp"

#include <fstream>

namespace vedette::testing_thrift {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Umpire rendered_after_a_battle() {
    Umpire umpire = squares_with_a_battle();
    umpire.hide_programs();
    umpire.play(2);
    umpire.succeed({"render"});
    return umpire;
}

/// The real Pandoc, behind a script that copies what it is given to `heard`.
void listen_to_pandoc(Umpire& umpire, const Path& heard) {
    umpire.install("pandoc");
    umpire.install("tee");
    std::filesystem::rename(umpire.programs.path() / "pandoc", umpire.programs.path() / "real-pandoc");
    umpire.programs.write("pandoc", "#!/bin/sh\ntee -a '" + heard.string() + "' | real-pandoc \"$@\"\n");
    std::filesystem::permissions(umpire.programs.path() / "pandoc", std::filesystem::perms::owner_all);
    umpire.hide_programs();
}

TEST(Thrift, APictureThatSeveralHaveIsStoredOnceAndMendedForAll) {
    const Umpire umpire = rendered_after_a_battle();
    const auto file = [&](const std::string& name) { return umpire.out.path() / name; };
    for (const std::string name : {"/battles/2-magdeburg/map.png", "/battles/2-magdeburg/plan-end.png"}) {
        EXPECT_TRUE(std::filesystem::equivalent(file("players/french-cinc" + name), file("sides/french" + name)))
            << name;
        EXPECT_FALSE(std::filesystem::is_symlink(file("sides/french" + name)));
        EXPECT_EQ(std::filesystem::hard_link_count(file("public" + name)), 1U) << name;
        EXPECT_TRUE(umpire.out.read("public" + name) == umpire.out.read("sides/french" + name)) << name;
    }
    EXPECT_FALSE(std::filesystem::equivalent(file("public/day-002/map.png"), file("umpire/day-002/map.png")));

    std::ofstream(file("umpire/battles/2-magdeburg/plan-end.png")) << "scribbled on";
    umpire.succeed({"render"});
    EXPECT_THAT(differences_from_fresh(umpire), IsEmpty());
}

TEST(Thrift, ADiskWithoutHardLinksGetsCopies) {
    Umpire umpire = squares_with_a_battle();
    umpire.play(2);
    umpire.hide_programs();
    kit::Words command{"strace",
                       "-f",
                       "-E",
                       "PATH=" + umpire.programs.text(),
                       "-E",
                       "LSAN_OPTIONS=detect_leaks=0",
                       "-o",
                       "/dev/null",
                       "-e",
                       "trace=link,linkat",
                       "-e",
                       "inject=link,linkat:error=EPERM",
                       kit::vedette_program()};
    std::ranges::copy(umpire.command_line({"render"}), std::back_inserter(command));
    ASSERT_EQ(kit::run_program(command).status, 0);
    EXPECT_EQ(std::filesystem::hard_link_count(umpire.out.path() / "umpire/battles/2-magdeburg/plan-end.png"), 1U);
    EXPECT_THAT(differences_from_fresh(umpire), IsEmpty());
}

TEST(Thrift, AnotherBuildOfTheProgramDrawsNoOldPictureAgain) {
    const Umpire umpire = rendered_after_a_battle();
    // All that another build changes is the keys of the days, which are their files' batches and their digests' keys.
    std::string manifest;
    for (const std::string& line : lines_of(umpire.out.read(".vedette/manifest"))) {
        if (const std::vector<std::string> parts = split(line, "\t"); parts.size() == 4) {
            manifest +=
                join(kit::Words{parts[0], parts[0].starts_with(".vedette/digests") ? "old" : parts[1], "old", parts[3]},
                     "\t") +
                '\n';
        }
    }
    // A picture that was drawn again would replace these.
    const std::vector<std::string> pictures{"public/day-001/map.png", "umpire/battles/2-magdeburg/plan-end.png"};
    for (const std::string& name : pictures) {
        umpire.out.write(name, std::string(umpire.out.read(name).size(), 'x'));
    }
    umpire.out.write(".vedette/manifest", manifest);
    umpire.succeed({"render"});
    EXPECT_THAT(differences_from_fresh(umpire), testing::UnorderedElementsAreArray(pictures));
}

TEST(Thrift, KeptTerrainGivesTheSameMapAndIsPaintedAgainIfDamaged) {
    const Umpire umpire = rendered_after_a_battle();
    const std::string manifest = umpire.out.read(".vedette/manifest");
    const std::string whole = umpire.out.read(".vedette/terrain.png");
    std::string terrain = whole;
    terrain.at(terrain.size() / 2) ^= 1;
    umpire.out.write(".vedette/terrain.png", terrain);
    umpire.out.write(".vedette/manifest", manifest);
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_THAT(differences_from_fresh(umpire), IsEmpty());
    EXPECT_TRUE(umpire.out.read(".vedette/terrain.png") == whole);
}

TEST(Thrift, MapsThatLackedTheirFontAreDrawnAgainOnceItIsThere) {
    Umpire umpire("tests/cases/tiny");
    umpire.hide_programs();
    umpire.home.write("fonts.conf", "<fontconfig><dir>/usr/share/fonts/truetype</dir><cachedir>" + umpire.home.text() +
                                        "/fonts</cachedir></fontconfig>");
    umpire.succeed({"render"}, {{"FONTCONFIG_FILE", umpire.home.text() + "/fonts.conf"}});
    ASSERT_THAT(differences_from_fresh(umpire), testing::Contains("public/day-000/map.png"));
    umpire.succeed({"render"});
    EXPECT_THAT(differences_from_fresh(umpire), IsEmpty());
}

TEST(Thrift, ANightConvertsOnlyWhatIsNewAndGivesWhatPandocMakesOfEachPage) {
    Umpire umpire = squares_with_a_battle();
    listen_to_pandoc(umpire, umpire.home.path() / "heard");
    umpire.campaign.write("notes/2.md", "A blunder by both.\n");
    umpire.play(2);
    umpire.succeed({"render"});
    ASSERT_THAT(umpire.home.read("heard"), testing::AllOf(HasSubstr("A blunder by both."), HasSubstr("- **1 May**")));
    umpire.home.write("heard", "");
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_THAT(
        umpire.home.read("heard"),
        testing::AllOf(HasSubstr("- **3 May**"), Not(HasSubstr("A blunder by both.")), Not(HasSubstr("- **1 May**"))));

    std::vector<document::Conversion> pages;
    std::vector<std::string> names;
    for (const auto& [name, text] : umpire.out.files()) {
        if (name.ends_with("/index.md")) {
            pages.push_back({text});
            names.push_back(Path(name).replace_extension(".html"));
        }
    }
    ASSERT_GT(pages.size(), 50U);
    const std::vector<std::string> bodies = document::convert(pages, data_folder() / "templates/pandoc/convert.lua");
    for (std::size_t index = 0; index < names.size(); ++index) {
        EXPECT_THAT(umpire.out.read(names[index]), HasSubstr("<main>\n" + bodies[index] + "\n</main>")) << names[index];
    }
}

TEST(Thrift, OldHistoryIsKeptUntilItsWordsWouldChange) {
    Umpire umpire("tests/cases/tiny");
    umpire.hide_programs();
    umpire.campaign.edit("campaign.xml", R"(last-day="99")", R"(last-day="200")");
    umpire.campaign.write("templates/earlier.md", "{{campaign.objective}}\n\n{{> entries.md}}\n");
    umpire.play(121);
    umpire.succeed({"render"});
    const kit::Words closed = pages_with(umpire, "(../../../day-001/index.html)");
    ASSERT_THAT(closed, testing::AllOf(Not(IsEmpty()), testing::Each(HasSubstr("/from-day-000/index.md"))));
    umpire.campaign.write("notes/3.md", "A forgotten skirmish.");
    umpire.out.remove(closed.front());
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_THAT(umpire.out.read("public/search/index.js"), HasSubstr("A forgotten skirmish."));
    umpire.campaign.edit("campaign.xml", R"(last-day="200")", R"(last-day="300")");
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_THAT(differences_from_fresh(umpire), IsEmpty());
}

} // namespace
} // namespace vedette::testing_thrift
