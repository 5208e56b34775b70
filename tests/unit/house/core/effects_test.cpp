#include "pipeline/support/text.hpp"
#include "tests/unit/house/core/trial.hpp"

#include <fmt/core.h>

namespace vedette::trial {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string for_first_corps(std::string_view effects, std::string_view when = "night") {
    return fmt::format(R"x(<number name="loot" for="formation" least="-5" most="50"/><number name="will" for="side"/>
        <pattern name="Militia" supplies="2"><infantry strength="1500"/><cavalry strength="500"/></pattern>
        <rule name="R" when="{}" for="formation" if="is('1 Corps') and day = 1">{}</rule>)x",
                       when, effects);
}

kit::Sandbox after_a_night_of(std::string_view effects) {
    kit::Sandbox game = game_with(for_first_corps(effects));
    game.day();
    return game;
}

std::string with_a_russian_side(std::string_view rules) {
    return replace_all(campaign_with(rules), "</campaign>", R"(<side name="Russian" allies="Austrian">
        <formation name="4 Corps" at="N1"><infantry strength="4000"/></formation></side></campaign>)");
}

TEST(AHouseEffect, ChangesWhatItSays) {
    for (const auto& [effects, asked, wanted] : std::vector<std::array<std::string, 3>>{
             {R"(<add number="loot" amount="7 / 2"/><add number="loot" amount="loot"/>)", "{loot}", "6"},
             {R"(<add number="loot" amount="-1 / 2"/>)", "{loot}", "-1"},
             {R"(<make number="loot" value="999999999999"/>)", "{loot}", "50"},
             {R"(<add number="loot" amount="-9"/><add number="loot" amount="1" if="0"/>)", "{loot}", "-5"},
             {R"(<add number="loot" amount="2" who="Prussian"/>)", "{loot} {'2 Corps'.loot} {'3 Corps'.loot}", "2 2 0"},
             {R"(<add number="will" amount="strength" who="Prague"/>)", "{will} {Austrian.will}", "0 8,000"},
             {R"(<add number="supplies" amount="-9"/>)", "{supplies}", "0"},
             {R"(<make number="supplies" value="6"/>)", "{supplies}", "6"},
             {R"(<lose share="10%"/>)", "{infantry} {cavalry}", "5,400 1,800"},
             {R"(<lose men="3"/>)", "{infantry} {cavalry}", "5,998 1,999"},
             {R"(<lose men="9999" arm="cavalry"/>)", "{infantry} {cavalry}", "6,000 0"},
             {R"(<lose casualties="2"/>)", "{infantry} {cavalry}", "5,400 1,800"},
             {R"(<lose men="-5"/>)", "{strength}", "8,000"},
             {R"(<lose men="1200" who="Prussian"/>)", "{strength} {'2 Corps'.strength}", "7,200 3,600"},
             {R"(<lose share="50"/><recover share="10"/>)", "{strength}", "4,400"},
             {R"(<lose men="100"/><recover men="500"/>)", "{strength}", "8,000"},
             {R"(<lose casualties="2"/><recover casualties="1" arm="cavalry"/>)", "{infantry} {cavalry}",
              "5,400 2,000"},
             {R"(<lose share="100" who="2 Corps"/>)", "{formations}", "1"},
             {R"(<disband who="2 Corps"/>)", "{formations} {side.strength}", "1 8,000"},
             {R"(<retreat steps="2" who="2 Corps"/>)", "{'2 Corps'.marched} {'2 Corps'.place}", "2 A4"},
             {R"(<retreat/>)", "{place}", "A1"},
             {R"(<take place="Prague"/>)", "{held()} {held('Austrian')}", "1 1"},
             {R"(<raise like="Militia" at="Tabor" strength="1000"/>)", "{formations} {side.infantry} {side.cavalry}",
              "3 10,750 2,250"},
             {R"(<raise like="Militia" at="Prague" side="Austrian"/>)", "{formations} {Austrian.strength}", "2 6,000"},
         }) {
        const kit::Sandbox game = after_a_night_of(fmt::format("{}<tell>{}</tell>", effects, asked));
        EXPECT_THAT(told(game), ElementsAre(wanted)) << effects;
        EXPECT_THAT(warnings_of(game), IsEmpty()) << effects;
    }
}

TEST(AHouseEffect, WarnsTheUmpireOfWhatItCouldNotDo) {
    EXPECT_THAT(
        warnings_of(after_a_night_of(R"(<raise like="Militia" at="N9"/><raise like="Militia" strength="0"/><take/>)")),
        ElementsAre("No Militia was raised, because another side's troops are at N9, or there is no room near it.",
                    "No Militia was raised, because it would have no troops.",
                    "Nobody can hold A2. Give it a holder or numbers in the map."));
}

TEST(AHouseEffect, TellsOnlyWhomItNames) {
    const kit::Sandbox game = after_a_night_of(R"(<tell>own</tell><tell to="enemy">enemy</tell><tell to="all">all</tell>
        <tell to="umpire">umpire</tell><tell who="Austrian">theirs</tell>)");
    EXPECT_THAT(told(game, prussians), ElementsAre("own", "all"));
    EXPECT_THAT(told(game, austrians), ElementsAre("enemy", "all", "theirs"));
    EXPECT_THAT(told(game, Audience::the_public()), ElementsAre("all"));
    EXPECT_EQ(told(game).size(), 5U);
}

TEST(AHouseEffect, GivesTheEnemyAFalseSighting) {
    const kit::Sandbox game = after_a_night_of(R"(<rumour at="Tabor" strength="9000"/>)");
    EXPECT_EQ(game.view(austrians).place_of({"1 Corps"}), game.place("Tabor"));
    EXPECT_EQ(game.piece("1 Corps").at, game.place("A2"));
}

TEST(AHouseEffect, RaisesAFormationThatCanBeGivenOrders) {
    kit::Sandbox game = after_a_night_of(R"(<raise like="Militia" at="Tabor"/><raise like="Militia" at="Aussig"/>)");
    EXPECT_EQ(game.position().holdings.at(game.place("Aussig")), SideKey{"Prussian"});
    game.order("Militia 2 move to D2");
    game.day();
    EXPECT_EQ(game.piece("Militia 2 (Prussian)").at, game.place("D2"));
    EXPECT_EQ(game.piece("Militia (Prussian)").army, "Silesia");
}

TEST(AHouseEffect, DrivesAnEnemyHeadquartersFromWhereItRaisesTroops) {
    kit::Sandbox game(replace_all(campaign_with(for_first_corps(R"(<raise like="Militia" at="Tabor"/>)")),
                                  R"(entry="N1-N9">)",
                                  R"(entry="N1-N9"><headquarters commander="Browne" at="Tabor"/>)"));
    game.day();
    EXPECT_EQ(game.piece("Browne").at, game.place("N9"));
}

TEST(AHalt, CostsOneMarch) {
    const std::string three_turns = R"(<set name="day.turns" value="3"/><set name="movement.corps" value="1 1 1"/>)";
    for (const auto& [settings, when, places] :
         std::vector<std::array<std::string, 3>>{{"", "dawn", "A2 D2 G2"},
                                                 {"", "capture", "D2 D2 G2"},
                                                 {"", "night", "D2 D2 G2"},
                                                 {three_turns, "dawn", "A2 D2 G2"},
                                                 {three_turns, "capture", "C2 F2 I2"},
                                                 {three_turns, "night", "D2 D2 G2"}}) {
        kit::Sandbox game = game_with(settings + for_first_corps("<halt/>", when));
        game.order("1 Corps move to J2");
        std::vector<std::string> reached;
        for (int day = 0; day < 3; ++day) {
            game.day();
            reached.push_back(game.map().reference(game.piece("1 Corps").at.value()));
        }
        EXPECT_EQ(join(reached, " "), places) << when << settings;
    }
}

TEST(AFate, EndsTheCampaignWhenNoEnemiesAreLeft) {
    for (const auto& [effects, winner] :
         std::vector<std::array<std::string, 2>>{{"<win/>", "Prussian"},
                                                 {"<defeat/>", "Austrian"},
                                                 {"<defeat/><win/>", "Austrian"},
                                                 {R"(<win/><win who="Austrian"/>)", ""},
                                                 {R"(<defeat/><defeat who="Austrian"/>)", ""}}) {
        EXPECT_EQ(after_a_night_of(effects).position().verdict.value().winner.value_or(SideKey{}).text, winner)
            << effects;
    }
}

TEST(AFate, LeavesASideOutWhileOthersFightOn) {
    kit::Sandbox game(with_a_russian_side(for_first_corps(R"(<defeat who="Austrian"/>)") + R"x(
        <rule name="Levy" when="dawn" for="campaign" if="day = 2">
          <raise like="Militia" side="Austrian" at="Prague"/><take who="Austrian" place="Aussig"/><tell to="umpire">{held('Austrian')}</tell>
        </rule>
        <rule name="Roll" when="dawn" for="side"><tell to="umpire">{name}</tell></rule>
        <rule name="End" when="night" for="side" if="day = 3 and is('Prussian')"><defeat/></rule>)x"));
    game.day();
    EXPECT_FALSE(game.piece("3 Corps").in_play());
    game.day();
    EXPECT_FALSE(game.position().verdict);
    EXPECT_THAT(told(game), ElementsAre("0", "Prussian", "Russian"));
    EXPECT_THAT(warnings_of(game), ElementsAre("No Militia was raised, because its side is out of the campaign.",
                                               "Aussig was not taken, because that side is out of the campaign."));
    EXPECT_THAT(game.view(prussians).defeated, ElementsAre(SideKey{"Austrian"}));
    game.day();
    EXPECT_EQ(game.position().verdict.value().winner, SideKey{"Russian"});
}

TEST(AFate, KeepsASideThatIsOutFromWinningByHoldingOut) {
    kit::Sandbox game(replace_all(
        with_a_russian_side(for_first_corps(R"(<defeat who="Austrian"/>)") + R"(<set name="victory" value="aims"/>)"),
        "</campaign>", R"(<victory last-day="2" otherwise="Austrian"><hold place="Prague"/></victory></campaign>)"));
    game.day();
    game.day();
    EXPECT_EQ(game.position().verdict.value().winner, std::nullopt);
}

} // namespace
} // namespace vedette::trial
