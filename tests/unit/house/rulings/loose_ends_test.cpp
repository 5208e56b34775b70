#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/reports/words/corps_lines.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view stacked_campaign = R"(<campaign name="Stacked" start="1809-07-22" seed="stacked">
  <rules base="1813">
    <set name="stacking.most" value="12000"/>
    <number name="gold" for="side"/>
    <set name="fog.nameless" value="yes"/>
    <set name="battle.range" value="1"/>
    <set name="supply.hunger" value="0"/>
  </rules>
  <map grid="square" columns="12" rows="9"><terrain kind="sea" at="A8-L9"/></map>
  <side name="French">
    <player name="Joseph" email="joseph@example.org" commands="French"/>
    <formation name="1 Corps" at="F2"><infantry name="1 Brigade" strength="8000" present="4000"/></formation>
    <formation name="2 Corps" at="F2"><infantry name="2 Brigade" strength="4000"/></formation>
    <formation name="3 Corps" at="F2"><infantry name="3 Brigade" strength="4000"/></formation>
    <formation name="4 Corps" at="F3"><infantry name="4 Brigade" strength="4000"/></formation>
    <formation name="5 Corps" at="L1"><infantry name="5 Brigade" strength="4000"/></formation>
  </side>
  <side name="British"><formation name="Guards" at="C2"><infantry strength="4000"/></formation></side>
</campaign>)";

class StackedCampaign : public testing::Test, public Umpire {
protected:
    StackedCampaign() : Umpire("") {
        campaign.write("campaign.xml", stacked_campaign);
        hide_programs();
    }
};

TEST_F(StackedCampaign, ARulingAsksForCorrectionsOnlyOnceTheDispatchesHaveGone) {
    play(1);
    EXPECT_THAT(expect(0, {"ruling", "place 5 Corps at L2"}), Not(HasSubstr("--corrections")));
    install("pandoc");
    succeed({"send"});
    EXPECT_THAT(expect(0, {"ruling", "place 5 Corps at L3"}), HasSubstr("--corrections"));
    EXPECT_THAT(expect(0, {"ruling", "set gold of French to 7"}), HasSubstr("--corrections"));
    EXPECT_THAT(expect(0, {"ruling", "remind me of the tide"}), Not(HasSubstr("--corrections")));
    play(1);
    EXPECT_THAT(expect(0, {"ruling", "place 5 Corps at L4"}), Not(HasSubstr("--corrections")));
}

TEST_F(StackedCampaign, AStackThatOutgrewItsLimitBeginsTheNextPhase) {
    play(1);
    succeed({"ruling", "1 Brigade of 1 Corps gets back 2000 men"});
    const kit::Ran founded = kit::run_vedette({"new", "second", "--after", campaign.text(), "--armies", "carried"},
                                              {.working_folder = home.path()});
    ASSERT_EQ(founded.status, 0) << founded.err;
    const kit::Ran checked = kit::run_vedette({"check", "second"}, {.working_folder = home.path()});
    EXPECT_EQ(checked.status, 0) << checked.err;
    EXPECT_THAT(checked.out + checked.err,
                HasSubstr("3 Corps starts at F2 with 1 Corps, in a stack of more than the 12,000"));
    const kit::Ran played = kit::run_vedette({"day", "second", "--no-render"}, {.working_folder = home.path()});
    EXPECT_EQ(played.status, 0) << played.err;
}

TEST(PlantedNews, WarnsOfGroundThatTheForceCouldNotEnter) {
    const kit::Sandbox game(stacked_campaign);
    const auto warnings_at = [&](const std::string& force, const std::string& place) {
        Diagnostics warnings;
        read_ruling("tell British that " + force + " is at " + place, game.view(), &warnings);
        return warnings.text();
    };
    EXPECT_THAT(warnings_at("5 Corps", "D9"), HasSubstr("D9 is sea, which 5 Corps cannot enter. They are told so"));
    EXPECT_THAT(warnings_at("Grand Column", "D9"), HasSubstr("D9 is sea, which Grand Column cannot enter"));
    EXPECT_EQ(warnings_at("5 Corps", "D7"), "");
}

TEST(NamelessForces, ShareALineWhenTheSameIsKnownOfEach) {
    kit::Sandbox game(stacked_campaign);
    game.day();
    const View view = game.view(Audience::of(SideKey{"British"}));
    std::vector<const Identity*> enemies = known_pieces(view);
    std::erase_if(enemies, [](const Identity* each) { return each->side == SideKey{"British"}; });
    ASSERT_EQ(enemies.size(), 4U);
    std::vector<std::string> told;
    for (const auto& [piece, line] : corps_lines(view, enemies)) {
        told.push_back(line.account + " " + line.state);
    }
    EXPECT_THAT(told, testing::UnorderedElementsAre(
                          testing::AllOf(HasSubstr("F2"), HasSubstr("The same is reported of two more like it."),
                                         testing::EndsWith(" men each")),
                          testing::AllOf(HasSubstr("F3"), testing::EndsWith(" men"))));
}

} // namespace
} // namespace vedette
