#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/umpire.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void write_campaign(const Umpire& umpire, const std::string& town, const std::string& side, const std::string& player) {
    umpire.campaign.write("campaign.xml", fmt::format(R"(<campaign name="T" start="1813-05-01" seed="x">
<rules base="1813"><set name="mail.umpire" value="umpire@example.org"/></rules>
<map grid="square" columns="8" rows="6"><town name="{0}" at="B2"/></map>
<side name="{1}"><player name="{2}" email="a@example.org" commands="1 Corps"/>
<formation name="1 Corps" at="B2"><infantry strength="4000"/></formation></side>
<side name="Prussian"><formation name="2 Corps" at="H6"><infantry strength="4000"/></formation></side>
</campaign>)",
                                                      town, side, player));
}

TEST(FolderNames, AreNoneThatWindowsKeepsForDevices) {
    Umpire umpire("");
    umpire.hide_programs();
    write_campaign(umpire, "Aux", "Com1", "Con");
    umpire.succeed({"render"});
    for (const char* folder : {"public/towns/aux_", "sides/com1_", "players/con_"}) {
        EXPECT_THAT(umpire.out.files(folder), testing::Not(testing::IsEmpty())) << folder;
    }
}

TEST(FolderNames, AreShortEnoughForTheDisk) {
    const Umpire umpire("");
    std::string name;
    while (name.size() < 260) {
        name += "Ж";
    }
    write_campaign(umpire, name, "French", name);
    umpire.succeed({"render"});
    umpire.succeed({"send"});
    EXPECT_THAT(umpire.out.files("players"), testing::Not(testing::IsEmpty()));
}

TEST(ASoleEntry, IsNamedOnceInARefusal) {
    const Umpire umpire("");
    write_campaign(umpire, "Aken", "French", "Ney");
    umpire.campaign.write(
        "campaign.xml", replace_all(umpire.campaign.read("campaign.xml"), R"(Corps" at="B2")", R"(Corps" entry="A1")"));
    umpire.order(1, "1 Corps enter at A3");
    EXPECT_THAT(umpire.expect(1, {"check"}),
                testing::HasSubstr("cannot come on at A3. It comes on at A1, or as near to it as the enemy allows."));
}

TEST(ARouteBetweenTowns, IsTheShorterOfTwoWithAsManyStages) {
    for (const auto& [north, south, through] : {std::tuple(10, 6, "South"), {6, 10, "North"}}) {
        const Umpire umpire("");
        umpire.campaign.write("campaign.xml", fmt::format(R"(<campaign name="T" start="1813-05-01" seed="x">
<rules base="1813"/><map grid="none">
<town name="West" lat="51.4" lon="12.00"/><town name="North" lat="51.5" lon="12.45"/><town name="South" lat="51.1" lon="12.45"/><town name="East" lat="51.4" lon="12.90"/>
<road path="West, North, East" miles="{0} {0}"/><road path="West, South, East" miles="{1} {1}"/></map>
<side name="French"><formation name="1 Corps" at="West"><infantry strength="4000"/></formation></side>
<side name="Prussian"><formation name="2 Corps" at="East"><infantry strength="4000"/></formation></side>
</campaign>)",
                                                          north, south));
        EXPECT_THAT(umpire.expect(0, {"route", "West", "East"}), testing::HasSubstr(through));
    }
}

} // namespace
} // namespace vedette
