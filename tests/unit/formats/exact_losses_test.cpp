#include "pipeline/formats/results/losses.hpp"
#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette::exact_losses {
namespace {

using testing::HasSubstr;

/// Men and casualties, as "3650/0", with its prisoners, guns and capture if it has any; or why the words are refused.
std::string left_by(std::string_view text, const Unit& unit, Measure measure = Measure::men) {
    const auto read = read_losses(text, unit, measure);
    if (const auto* trouble = std::get_if<std::string>(&read)) {
        return *trouble;
    }
    const Unit left = UnitResult::between(unit, std::get<Losses>(read).left.front()).applied_to(unit);
    return fmt::format("{}/{}{}{}{}", left.strength(), left.casualties,
                       left.prisoners > 0 ? fmt::format(" {} prisoners", left.prisoners) : "",
                       left.guns > 0 ? fmt::format(" {} guns", left.guns_left()) : "",
                       left.captured ? " captured" : "");
}

using Readings = std::vector<std::pair<const char*, const char*>>;

void expect_readings(const Unit& unit, const Readings& readings) {
    for (const auto& [typed, left] : readings) {
        EXPECT_THAT(left_by(typed, unit), left[0] >= '0' && left[0] <= '9'
                                              ? testing::Matcher<std::string>(left)
                                              : testing::Matcher<std::string>(HasSubstr(left)))
            << typed;
    }
}

TEST(ExactLosses, AreReadHoweverTheyAreGiven) {
    expect_readings({.full = 4000}, {{"350 men", "3650/0"},
                                     {"1,250 men, routed", "2750/3"},
                                     {"about 1 250men", "2750/3"},
                                     {"15%", "3400/1"},
                                     {"12.5 per cent", "3500/1"},
                                     {"a third", "2667/3"},
                                     {"2/3", "1333/6"},
                                     {"three quarters", "1000/7"},
                                     {"3,999 men", "1/9"},
                                     {"3200 men left", "3200/2"},
                                     {"500 men + 300 prisoners", "3200/2 300 prisoners"},
                                     {"500 + 300 POWs", "3200/2 300 prisoners"},
                                     {"800 men (300 prisoners)", "3200/2 300 prisoners"},
                                     {"800 men, 300 of them prisoners", "3200/2 300 prisoners"},
                                     {"800 men including 300 captured, shaken", "3200/2 300 prisoners"},
                                     {"500 killed and wounded, 300 taken prisoner", "3200/2 300 prisoners"},
                                     {"killed 200 wounded 300 prisoners 300", "3200/2 300 prisoners"},
                                     {"2, no prisoners", "3200/2"},
                                     {"captured", "0/10 4000 prisoners captured"},
                                     {"500 men, the rest captured", "0/10 3500 prisoners captured"},
                                     {"destroyed", "0/10"},
                                     {"4001 men", "more than its full strength of 4,000 men"},
                                     {"3900 men + 300 prisoners", "cannot lose 4,200"},
                                     {"300 men (500 prisoners)", "so 500 cannot be prisoners"},
                                     {"300 men, 20%", "gives its loss twice"},
                                     {"2 guns", "it has no guns"},
                                     {"500 men and prisoners", "cannot be read"},
                                     {"1.5 men", "cannot be read"},
                                     {"wounded", "cannot be read"}});
}

TEST(ExactLosses, AreATotalUnlessTheyAreSaidToAdd) {
    expect_readings({.full = 4000, .casualties = 1, .odd_men = 100},
                    {{"850 men", "3150/2"},
                     {"lost 350 men", "3150/2"},
                     {"20%", "3200/2"},
                     {"another 20%", "2800/3"},
                     {"1", "3500/1"},
                     {"2", "3100/2"},
                     {"lost 2 more", "2700/3"},
                     {"300 prisoners", "3200/2 300 prisoners"},
                     {"500 men + 300 prisoners", "3200/2 300 prisoners"},
                     {"lost 500 men + 300 prisoners", "2700/3 300 prisoners"}});
}

TEST(ExactLosses, CountGunsApartFromMen) {
    expect_readings({.arm = Arm::artillery, .full = 900, .guns = 30},
                    {{"2 guns lost", "900/0 28 guns"},
                     {"lost 2 guns and 100 men", "800/1 28 guns"},
                     {"two guns captured", "900/0 28 guns"},
                     {"lost 2 guns (captured)", "900/0 28 guns"},
                     {"25 guns left", "900/0 25 guns"},
                     {"half its guns", "900/0 15 guns"},
                     {"all guns lost", "0/10 0 guns"},
                     {"captured", "0/10 900 prisoners 0 guns captured"},
                     {"31 guns", "it has 30 of its 30 guns"}});
    EXPECT_EQ(left_by("1 gun", {.arm = Arm::artillery, .full = 3, .steps = 3}, Measure::figures), "2/1");
}

TEST(ExactLosses, KeepEveryNumberAndCountItsWholeSteps) {
    for (const int full : {7, 10, 95, 980, 1003}) {
        for (int lost = 0; lost <= full; ++lost) {
            Unit unit{.full = full};
            unit.set_strength(full - lost);
            ASSERT_EQ(unit.strength(), full - lost);
            ASSERT_EQ(unit.destroyed(), lost == full);
            ASSERT_LE(unit.cost_of(unit.casualties), lost);
            ASSERT_TRUE(unit.destroyed() || unit.odd_men == 0 || unit.cost_of(unit.casualties + 1) > lost);
        }
    }
}

class ExactStrengths : public testing::Test {
protected:
    static std::string with_guns() {
        return replace_all(read_file(data_folder() / "tests/cases/squares/campaign.xml"), R"(pounds="9")",
                           R"(pounds="9" guns="20")");
    }

    const Unit& unit(std::size_t index) const { return game.piece("4 French Corps").units.at(index); }

    void bring_to_battle() {
        for (const char* ruling : {"place 4 French Corps at E5", "place Davout at E5", "place 1 Prussian Corps at F5",
                                   "4 French Corps fights 1 Prussian Corps on E4-G6"}) {
            game.rule(ruling);
        }
    }

    std::string refusal_of_result(const std::string& text) {
        try {
            game.give_result("winner: draw\n" + text);
        } catch (const BadInput& refused) {
            return refused.what();
        }
        return "";
    }

    kit::Sandbox game{with_guns()};
};

TEST_F(ExactStrengths, FollowEachRuling) {
    game.rule("14 Brigade of 4 French Corps loses 150 men");
    EXPECT_EQ(std::pair(unit(1).strength(), unit(1).casualties), std::pair(3850, 0));
    game.rule("14 Brigade of 4 French Corps loses 200 men and 100 prisoners, shaken");
    EXPECT_EQ(std::tuple(unit(1).strength(), unit(1).casualties, unit(1).prisoners, unit(1).morale),
              std::tuple(3550, 1, 100, Morale::shaken));
    game.rule("14 Brigade of 4 French Corps has 3200 men left");
    game.rule("14 Brigade of 4 French Corps gets back 25 men");
    EXPECT_EQ(unit(1).strength(), 3225);
    game.rule("the guns of 4 French Corps lose 3 guns");
    EXPECT_EQ(unit(3).guns_left(), 17);
    game.rule("the guns of 4 French Corps has 19 guns");
    EXPECT_EQ(unit(3).guns_left(), 19);
    game.rule("4 French Corps loses 1001 men");
    EXPECT_EQ(game.piece("4 French Corps").strength(), 8224);
    EXPECT_EQ(unit(0).strength(), 3566);
    EXPECT_EQ(events_of<Ruled>(game.events()).back()->text,
              "4 French Corps loses 1,001 men, and has 8,224 men and 19 guns left.");
    EXPECT_THROW(game.rule("4 French Corps has 3200 men"), BadInput);
    game.rule("5 French Corps is captured");
    EXPECT_EQ(game.piece("5 French Corps").presence, Presence::surrendered);
}

TEST_F(ExactStrengths, WarnThatHasGivesTheCasualties) {
    Diagnostics warnings;
    game.play({.kind = EntryKind::ruling,
               .ruling = read_ruling("14 Brigade of 4 French Corps has 3200 men", game.view(), &warnings)});
    EXPECT_EQ(unit(1).strength(), 800);
    EXPECT_THAT(warnings.text(), HasSubstr("this gives its casualties, so it has 800 men left. For its strength, write "
                                           "\"has 3200 men left\""));
}

TEST_F(ExactStrengths, AreNotMadeGoodByRestWherePrisonersWereTaken) {
    game.rule("13 Brigade of 4 French Corps loses 50 men + 1500 prisoners");
    game.rule("14 Brigade of 4 French Corps loses 950 men");
    for (int day = 0; day < 5; ++day) {
        game.day();
    }
    EXPECT_EQ(unit(0).strength(), 2500);
    EXPECT_EQ(unit(1).strength(), 3600);
}

TEST_F(ExactStrengths, OutlastABattleThatTheComputerFights) {
    game.rule("13 Brigade of 4 French Corps loses 123 men");
    bring_to_battle();
    game.fight_by_computer();
    EXPECT_EQ(unit(0).strength(), 3877 - 400 * unit(0).casualties);
}

TEST_F(ExactStrengths, OfAWholeFormationAreSharedOut) {
    bring_to_battle();
    game.give_result(
        "Decisive French victory\n4 French Corps: lost 1,000 men, 2 guns\n[1 Prussian Corps]\nall: captured");
    EXPECT_EQ(std::tuple(unit(0).strength(), unit(2).strength(), unit(3).guns_left()), std::tuple(3600, 900, 18));
    EXPECT_EQ(game.piece("1 Prussian Corps").presence, Presence::surrendered);
    EXPECT_EQ(game.position().battles.front().prisoners(SideKey{"Prussian"}), 5000);
}

TEST_F(ExactStrengths, CannotGrowInABattle) {
    game.rule("13 Brigade of 4 French Corps loses 350 men");
    bring_to_battle();
    EXPECT_EQ(refusal_of_result("13 Brigade: 200 men"),
              "result.txt:2: 13 Infantry Brigade came with 3,650 men, having lost 350 before, so it cannot end with "
              "3,800. Give its total loss, or put \"another\" before what this battle cost it.\n");
}

TEST_F(ExactStrengths, GeneralsFallAndComeBack) {
    bring_to_battle();
    EXPECT_THAT(refusal_of_result("Davuot: wounded"), HasSubstr("Did you mean \"Davout\"?"));
    EXPECT_THAT(refusal_of_result("[4 French Corps]\nGurads: captured"), HasSubstr("is not a unit of 4 French Corps"));
    EXPECT_THAT(refusal_of_result("Davout: wounded\nDavout: killed"), HasSubstr("Davout is also on line 2"));
    game.give_result("winner: draw\nMarshal Davout badly wounded\n[4 French Corps]\ngeneral: killed");
    EXPECT_EQ(game.piece("Davout").grade, Grade::poor);
    EXPECT_EQ(game.piece("4 French Corps").lost_commander.value().fate, HazardFate::killed);
    game.day();
    EXPECT_EQ(game.piece("Davout").grade, Grade::poor);
    game.rule("Davout is back in command");
    EXPECT_EQ(game.piece("Davout").grade, Grade::gifted);
    game.rule("Blücher is taken prisoner");
    game.day();
    EXPECT_EQ(game.piece("Blücher").name, "Blücher's successor");
    game.rule("Blücher is exchanged");
    EXPECT_EQ(game.piece("Blücher").name, "Blücher");
}

} // namespace
} // namespace vedette::exact_losses
