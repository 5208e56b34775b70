#include "pipeline/formats/results/losses.hpp"
#include "pipeline/formats/results/result_file.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette::loss_wordings {
namespace {

using testing::HasSubstr;
using testing::Not;
using Pairs = std::vector<std::pair<std::string, std::string>>;

/// Men, prisoners and guns, as "3200/300/0", and "?" if there is a warning; or why the words are refused.
std::string reading_of(const std::string& text, const Unit& unit) {
    const auto read = read_losses(text, unit, Measure::men);
    if (const auto* trouble = std::get_if<std::string>(&read)) {
        return *trouble;
    }
    const auto& losses = std::get<Losses>(read);
    const Unit left = UnitResult::between(unit, losses.left.front()).applied_to(unit);
    return fmt::format("{}/{}/{}{}", left.strength(), left.prisoners, left.guns_left(),
                       losses.doubt.empty() ? "" : "?");
}

void expect_read(const Unit& unit, const Pairs& readings) {
    for (const auto& [typed, left] : readings) {
        EXPECT_EQ(reading_of(typed, unit), left) << typed;
    }
}

void expect_refused(const Unit& unit, const Pairs& refusals) {
    for (const auto& [typed, cause] : refusals) {
        EXPECT_THAT(reading_of(typed, unit), HasSubstr(cause)) << typed;
    }
}

const Unit foot{.full = 4000};
const Unit battery{.arm = Arm::artillery, .full = 1000, .guns = 20};

TEST(LossWordings, AllIsAShareOnlyOfALoss) {
    expect_read(foot, {{"all routed", "4000/0/0"},
                       {"lost 2, all shaken", "3200/0/0"},
                       {"all men ok", "4000/0/0"},
                       {"800 men in all", "3200/0/0"},
                       {"lost all", "0/0/0"},
                       {"all killed", "0/0/0"},
                       {"all captured", "0/4000/0"},
                       {"800 men (all as prisoners)", "3200/800/0"},
                       {"500 killed, all the rest prisoners", "0/3500/0"}});
    expect_read(battery, {{"lost all 4 guns", "1000/0/16"}, {"all guns left", "1000/0/20"}});
    expect_refused(foot, {{"all", "cannot be read"}, {"500 men, all captured", "could be the whole unit"}});
    expect_refused(battery, {{"all guns ok", "cannot be read"}});
}

TEST(LossWordings, CapturedInAListOfFatesIsNotTheWholeUnit) {
    expect_read(foot, {{"500 men killed, wounded or captured", "3500/0/0?"},
                       {"500 killed and captured", "3500/0/0?"},
                       {"500 killed or captured", "3500/0/0?"},
                       {"killed, wounded and captured 500", "3500/0/0?"},
                       {"500 men including prisoners", "3500/0/0?"},
                       {"500 killed and the rest captured", "0/3500/0"}});
    expect_refused(
        foot, {{"500 men, captured", "could be the whole unit"}, {"captured, 500 killed", "could be the whole unit"}});
}

TEST(LossWordings, DestroyedKeepsToItsFigure) {
    expect_read(foot,
                {{"half destroyed", "2000/0/0"}, {"2 figures eliminated", "3200/0/0?"}, {"0, destroyed", "0/0/0"}});
    expect_read(battery, {{"2 guns lost, 1 gun destroyed", "1000/0/17"},
                          {"destroyed 2 guns", "1000/0/18"},
                          {"3 guns lost (1 gun destroyed)", "1000/0/17"}});
    expect_refused(battery, {{"2 guns lost, 1 destroyed", "does not say what it counts"},
                             {"2 guns lost, 1 captured", "does not say what it counts"},
                             {"2 guns lost and destroyed", "could be the whole unit"}});
}

TEST(LossWordings, LeftIsSaidOnceForBoth) {
    expect_read(battery, {{"800 men and 18 guns left", "800/0/18"},
                          {"18 guns and 500 men left", "500/0/18"},
                          {"800 men left and 18 guns", "800/0/18"},
                          {"lost 100 men and 18 guns left", "900/0/18"},
                          {"2, 18 guns left", "800/0/18"}});
    expect_refused(battery, {{"60 men, 18 guns left", "could be lost or left"}});
}

TEST(LossWordings, BracketsArePartOnlyOfAFigureBeforeThem) {
    expect_read(foot, {{"routed (200 killed, 100 prisoners)", "3700/100/0"},
                       {"routed (800 men including 300 prisoners)", "3200/300/0"},
                       {"300 men (200 killed, 100 prisoners)", "3700/100/0"}});
    expect_read(battery, {{"2 guns (50 killed, 30 prisoners)", "920/30/18"}});
}

TEST(LossWordings, LostBeforeCasualtiesOrAShareIsATotal) {
    expect_read(foot, {{"lost 2", "3200/0/0"}, {"lost 20%", "3200/0/0"}});
    expect_read({.full = 4000, .casualties = 1}, {{"lost 2", "3200/0/0?"},
                                                  {"routed, lost 2 figures", "3200/0/0?"},
                                                  {"lost 20%", "3200/0/0?"},
                                                  {"has lost 800 men, shaken", "3200/0/0?"},
                                                  {"lost 800 men", "2800/0/0?"},
                                                  {"lost 350 men", "3250/0/0"},
                                                  {"lost another 2", "2800/0/0"}});
}

/// The small campaign on squares, with guns counted and these changes to its text.
std::string squares_with(const Pairs& changes) {
    std::string text = replace_all(read_file(data_folder() / "tests/cases/squares/campaign.xml"), R"(pounds="9")",
                                   R"(pounds="9" guns="20")");
    for (const auto& [from, to] : changes) {
        text = replace_all(text, from, to);
    }
    return text;
}

struct Field {
    explicit Field(const Pairs& changes = {}) : game(squares_with(changes)) {
        game.rule("place 4 French Corps at E5");
        game.rule("place 1 Prussian Corps at F5");
    }

    void join_battle() { game.rule("4 French Corps fights 1 Prussian Corps on E4-G6"); }
    const Unit& french(std::size_t index) const { return game.piece("4 French Corps").units.at(index); }

    /// What the text would do. Its warnings and errors are left in `said`.
    BattleResult read(const std::string& text) {
        Diagnostics diagnostics;
        const auto nowhere = [](const PieceKey& /*corps*/) { return std::vector<Place>(); };
        const ResultFile file = read_result(text, "result.txt", game.position().battles.at(0), *game.campaign().theatre,
                                            nowhere, diagnostics);
        said = diagnostics.text();
        return file.result.value_or(BattleResult{});
    }

    kit::Sandbox game;
    std::string said;
};

TEST(LossRulings, TellWhatIsLeftAndWhatComesBack) {
    Field field;
    field.game.rule("the guns of 4 French Corps has 18 guns, shaken");
    EXPECT_EQ(std::pair(field.french(3).guns_left(), field.french(3).morale), std::pair(18, Morale::shaken));
    field.game.rule("the guns of 4 French Corps has 17 cannon");
    EXPECT_EQ(field.french(3).guns_left(), 17);
    field.game.rule("4 French Corps is all routed");
    EXPECT_EQ(std::pair(field.game.piece("4 French Corps").strength(), field.french(0).morale),
              std::pair(10'000, Morale::routed));

    field.game.rule("13 Brigade of 4 French Corps loses 200 men + 300 prisoners");
    field.game.rule("13 Brigade of 4 French Corps gets back 100 prisoners");
    EXPECT_EQ(std::pair(field.french(0).strength(), field.french(0).prisoners), std::pair(3600, 200));
    field.game.rule("13 Brigade of 4 French Corps gets back 50 wounded");
    EXPECT_EQ(std::pair(field.french(0).strength(), field.french(0).prisoners), std::pair(3650, 200));
    EXPECT_THROW(field.game.rule("13 Brigade of 4 French Corps gets back 201 prisoners"), BadInput);
    EXPECT_THROW(field.game.rule("13 Brigade of 4 French Corps gets back 151 wounded"), BadInput);
    field.game.rule("13 Brigade of 4 French Corps gets back 200 prisoners");
    EXPECT_EQ(std::pair(field.french(0).strength(), field.french(0).prisoners), std::pair(3850, 0));
}

TEST(LossRulings, GiveADestroyedBatteryGunsOnlyWithMen) {
    Field field;
    field.game.rule("the guns of 4 French Corps loses 20 guns");
    EXPECT_THAT([&] { field.game.rule("the guns of 4 French Corps gets back 5 guns"); },
                testing::ThrowsMessage<BadInput>(HasSubstr("nobody left to serve them")));
    field.game.rule("the guns of 4 French Corps gets back 150 men and 5 guns");
    EXPECT_EQ(std::pair(field.french(3).strength(), field.french(3).guns_left()), std::pair(150, 5));
}

TEST(ResultLines, FindTheWinnerWithOrWithoutBrackets) {
    Field field({{R"(<side name="French")", R"x(<side name="French (Royalist)")x"},
                 {"Prussian Army", "Prussian Army (Silesia)"}});
    field.join_battle();
    for (const auto& [line, side] : Pairs{{"winner: French (Royalist)", "French (Royalist)"},
                                          {"French (Royalist) win (just)", "French (Royalist)"},
                                          {"winner: French (Royalist) (minor victory)", "French (Royalist)"},
                                          {"winner: Prussian Army (Silesia)", "Prussian"},
                                          {"Winner is (Prussian)", "Prussian"},
                                          {"winner: Prussians (by a whisker)", "Prussian"}}) {
        EXPECT_EQ(field.read(line).winner, SideKey{side}) << line;
        EXPECT_EQ(field.said, "") << line;
    }
}

TEST(ResultLines, AFigureThatIsTheCorpssNumberIsNoHeading) {
    Field field;
    field.join_battle();
    field.game.give_result("winner: draw\n4 French Corps: 4%\n1 Prussian Corps: all ok");
    EXPECT_EQ(field.game.piece("4 French Corps").strength(), 9600);
    EXPECT_EQ(field.game.piece("1 Prussian Corps").strength(), 5000);
}

TEST(ResultLines, CapturedIsOfAUnitBeforeAGeneral) {
    Field field({{R"(name="1 Prussian Corps")", R"(name="1 Prussian Corps" commander="Yorck")"},
                 {"1 Cavalry Brigade\" strength=\"1000\" grades=\"CB\" type=\"light\"/>\n      </formation>",
                  R"(Yorck's Hussars" strength="1000"/></formation>)"},
                 {"14 Infantry Brigade", "General Reserve"}});
    field.join_battle();
    const BattleResult both = field.read("winner: draw\nYorck: captured");
    EXPECT_THAT(field.said, HasSubstr("is taken as the unit, Yorck's Hussars"));
    EXPECT_TRUE(both.generals.empty() && both.units.at(0).captured);
    const BattleResult exact = field.read("winner: draw\n[4 French Corps]\nGeneral Reserve: captured");
    EXPECT_EQ(field.said, "");
    EXPECT_TRUE(exact.generals.empty() && exact.units.at(0).captured);
    const BattleResult man = field.read("winner: draw\ncommander Yorck: taken");
    EXPECT_TRUE(man.units.empty() && man.generals.at(0).name == "Yorck");
}

TEST(FallenGenerals, AreKnownToTheEnemyOnlyFromABattle) {
    const Pairs named{{R"(name="1 Prussian Corps")", R"(name="1 Prussian Corps" commander="Yorck")"},
                      {R"(name="battle.resolve" value="table")", R"(name="contact.range" value="9")"}};
    const auto known = [](const Field& field, const std::string& piece) {
        const Sighting& seen = field.game.position().side_knowledge.at(SideKey{"French"}).sightings.at({piece});
        return seen.name + ", " + seen.commander;
    };
    Field ruled(named);
    ruled.game.rule("Yorck is killed");
    ruled.game.day();
    EXPECT_EQ(ruled.game.piece("1 Prussian Corps").commander, "Yorck's successor");
    EXPECT_EQ(known(ruled, "1 Prussian Corps"), "1 Prussian Corps, Yorck");
    EXPECT_THAT(ruled.game.position().common_knowledge.sightings.at({"1 Prussian Corps"}).commander,
                Not(HasSubstr("successor")));

    Field fought(named);
    fought.join_battle();
    fought.game.give_result("winner: draw\nYorck: killed");
    fought.game.day();
    fought.game.day();
    EXPECT_EQ(known(fought, "1 Prussian Corps"), "1 Prussian Corps, Yorck's successor");
}

constexpr std::string_view on_hexes = R"(<campaign format="1" name="Left Out" start="1815-06-15" seed="1">
      <rules base="hundred-minutes"><set name="battle.resolve" value="table"/></rules>
      <map grid="hex" columns="7" rows="9"/>
      <side name="French">
        <formation name="1 French Corps" at="D3"><infantry strength="5"/><cavalry strength="1"/></formation>
        <formation name="2 French Corps" at="A1"><cavalry strength="4"/></formation>
      </side>
      <side name="Prussian"><formation name="1 Prussian Corps" at="D4"><infantry strength="6"/></formation></side>
    </campaign>)";

TEST(CapturedUnits, AreNotSoOnceSomeHaveJoinedAnotherFormation) {
    kit::Sandbox game(on_hexes);
    game.order("1 French Corps attack D4");
    game.move();
    game.give_result("winner: Prussian\n[1 French Corps]\ninfantry: 4, rest captured\ncavalry: captured");
    game.night();
    const Unit& remnant = game.piece("2 French Corps").units.at(1);
    EXPECT_EQ(std::tuple(remnant.strength(), remnant.prisoners, remnant.captured), std::tuple(2, 1, false));
}

TEST(CapturedUnits, AreNotSoWhileSomeOfThemAreFree) {
    kit::Sandbox game(on_hexes);
    game.order("1 French Corps attack D4, leave out 2 infantry");
    game.move();
    game.give_result("winner: draw\n[1 French Corps]\ninfantry: captured");
    const Unit& infantry = game.piece("1 French Corps").units.front();
    EXPECT_EQ(std::tuple(infantry.strength(), infantry.prisoners, infantry.captured), std::tuple(2, 3, false));
}

} // namespace
} // namespace vedette::loss_wordings
