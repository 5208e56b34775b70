#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "pipeline/rules/combat/brigade/game.hpp"
#include "tests/unit/rules/brigade/armies.hpp"

#include <gmock/gmock.h>

namespace vedette::brigade {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Rules rules_with(const Declaration& setting, std::string_view value) {
    Settings settings;
    settings.set(setting, value);
    return Rules(settings);
}

std::vector<int> hitting_faces(Chance chance) {
    std::vector<int> faces{1, 2, 3, 4, 5, 6};
    std::erase_if(faces, [&](int die) { return !chance.succeeds(die); });
    EXPECT_EQ(std::ssize(faces), chance.sixths());
    return faces;
}

Brigade battery(int pounds, int casualties = 0) {
    return {.arm = Arm::artillery, .pounds = pounds, .casualties = casualties};
}

Brigade horse(UnitType type) {
    return {.arm = Arm::cavalry, .type = type};
}

const Rules standard{Settings{}};

TEST(BrigadeTables, CasualtiesComeToMen) {
    const auto men = [](int infantry, int cavalry, int gunners) {
        const auto lost = [](int full, int casualties) {
            const Unit unit{.full = full};
            return casualties * (full - unit.strength_with(casualties_with(unit, 1)));
        };
        return lost(4000, infantry) + lost(1000, cavalry) + lost(1000, gunners);
    };
    EXPECT_EQ(men(5, 4, 1), 2500);
    EXPECT_EQ(men(13, 5, 1), 5800);
}

TEST(BrigadeTables, ACasualtyIsATenthOfAUnitOfFigures) {
    const Unit twenty{.full = 20, .steps = 20, .casualties = 5};
    EXPECT_EQ(marker_of(twenty), 2);
    EXPECT_EQ(casualties_with(twenty, 1), 7);
    EXPECT_EQ(casualties_with({.full = 2, .steps = 2, .casualties = 1}, 9), 2);
}

TEST(BrigadeTables, CounterBatteryFireAtLongRange) {
    const Rules older = rules_with(at_guns_setting, "6 5");
    EXPECT_THAT(hitting_faces(gun_chance(older, battery(9), battery(9), false)), ElementsAre(6));
    EXPECT_THAT(hitting_faces(gun_chance(older, battery(12), battery(9), false)), ElementsAre(5, 6));
    EXPECT_THAT(hitting_faces(gun_chance(older, battery(6), battery(9), false)), IsEmpty());
    EXPECT_THAT(hitting_faces(gun_chance(older, battery(9, 1), battery(9), false)), IsEmpty());
    EXPECT_THAT(hitting_faces(gun_chance(standard, battery(12), battery(9), false)), IsEmpty());
}

TEST(BrigadeTables, TheArtilleryTable) {
    const auto needs = [](const Brigade& target) {
        return std::pair(7 - gun_chance(standard, battery(9), target, false).sixths(),
                         7 - gun_chance(standard, battery(9), target, true).sixths());
    };
    EXPECT_EQ(needs({}), std::pair(3, 2));
    EXPECT_EQ(needs(horse(UnitType::light)), std::pair(4, 3));
    for (const Terrain ground : {Terrain::town, Terrain::farms, Terrain::woods, Terrain::hills}) {
        EXPECT_EQ(needs({.ground = ground}), std::pair(5, 4));
    }
    EXPECT_EQ(needs({.ground = Terrain::walled_town}), std::pair(6, 5));
    EXPECT_EQ(needs(battery(9)).second, 5);
    EXPECT_EQ(gun_chance(rules_with(calibres_setting, "no"), battery(12), {}, false).modifier, 0);
}

TEST(BrigadeTables, SkirmishingAtAGarrison) {
    const Brigade garrison{.ground = Terrain::town};
    EXPECT_THAT(hitting_faces(musket_chance(standard, {.skirmish = 0}, garrison, false)), ElementsAre(5, 6));
    EXPECT_THAT(hitting_faces(musket_chance(standard, {.skirmish = -1}, garrison, false)), ElementsAre(6));
    EXPECT_THAT(hitting_faces(musket_chance(standard, {.skirmish = -1, .casualties = 1}, garrison, false)), IsEmpty());
}

TEST(BrigadeTables, VolleysUseTheFireGrade) {
    EXPECT_THAT(hitting_faces(musket_chance(standard, {.skirmish = -1}, {}, true)), ElementsAre(3, 4, 5, 6));
    EXPECT_THAT(hitting_faces(musket_chance(standard, {.fire = -1}, {.ground = Terrain::woods}, true)),
                ElementsAre(5, 6));
}

TEST(BrigadeTables, AFirstHitWithAFriendAndAGeneralNear) {
    const int modifier = morale_modifier({.casualties = 1}, {.formed_friend = true, .general = true}, true);
    EXPECT_EQ(modifier, 0);
    std::vector<Upshot> by_die;
    for (const int die : {1, 2, 3, 4, 5, 6}) {
        by_die.push_back(morale_upshot(standard, die + modifier));
    }
    EXPECT_THAT(by_die, ElementsAre(Upshot::routs, Upshot::shaken, Upshot::retires, Upshot::disordered,
                                    Upshot::succeeds, Upshot::succeeds));
}

TEST(BrigadeTables, TheOlderMoraleTable) {
    const Rules milder = rules_with(morale_setting, "3 3 3 1");
    EXPECT_EQ(morale_upshot(milder, 3), Upshot::succeeds);
    EXPECT_EQ(morale_upshot(milder, 2), Upshot::shaken);
    EXPECT_EQ(morale_upshot(milder, 1), Upshot::shaken);
    EXPECT_EQ(morale_upshot(milder, 0), Upshot::routs);
}

TEST(BrigadeTables, Melee) {
    const Brigade light = horse(UnitType::light);
    EXPECT_EQ(melee_score(standard, horse(UnitType::heavy), light, true), 2);
    EXPECT_EQ(melee_score(standard, horse(UnitType::medium), light, false), 0);
    EXPECT_EQ(melee_score(standard, horse(UnitType::lancers), light, true), 1);
    EXPECT_EQ(melee_score(standard, horse(UnitType::lancers), {}, true), 3);
    EXPECT_EQ(melee_score(standard, {.quality = 1, .casualties = 2}, {.ground = Terrain::walled_town}, true), -1);
    EXPECT_EQ(melee_score(standard, {.arm = Arm::cavalry, .fatigue = 1}, light, false), -1);
    EXPECT_EQ(melee_upshot(standard, 2), Upshot::fails);
    EXPECT_EQ(melee_upshot(standard, 3), Upshot::level);
    EXPECT_EQ(melee_upshot(standard, 4), Upshot::level);
    EXPECT_EQ(melee_upshot(standard, 5), Upshot::succeeds);
}

TEST(BrigadeTables, LaBatailleGunsReachHalfAsFarAgain) {
    for (const auto& [printed, reach] : {std::pair{7, 11}, {11, 17}}) {
        Rules rules = rules_with(sequence_setting, "la-bataille");
        rules.gun_range.at_long = printed * hex;
        EXPECT_EQ(rules.gun_reach(), reach * hex);
    }
}

TEST(BrigadeTables, EverySettingTakesItsOwnStandardValue) {
    for (const Declaration* setting : brigade_game_settings()) {
        EXPECT_EQ(standard_spelling(*setting, setting->standard), setting->standard) << setting->name;
    }
}

} // namespace
} // namespace vedette::brigade
