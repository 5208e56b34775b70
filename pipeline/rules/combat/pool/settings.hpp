#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette {

enum class HazardRule { one_die, two_dice, points };
constexpr auto names_of(HazardRule /*value*/) {
    return std::array{"one-die", "two-dice", "points"};
}

namespace setting {

inline constexpr NumberSetting arm_dice{
    "dice.each-arm", "1", 0, 9,
    "The dice for each arm that is in the fight, besides one for each figure or point that fights."};
inline constexpr NumberSetting commander_dice{"dice.commander", "1", 0, 9,
                                              "The dice for having a headquarters in the fight."};
inline constexpr NumberSetting elite_dice{"dice.elite", "0", 0, 9, "The dice for elite troops."};
inline constexpr NumberSetting guns_dice{"dice.supporting-guns", "0", 0, 9, "The dice for a battery in support."};
inline constexpr NumberSetting machine_gun_dice{"dice.machine-guns", "0", 0, 9,
                                                "The dice for machine guns in support."};
inline constexpr NumberSetting dismounted_dice{"dice.dismounted", "0", -9, 9,
                                               "The dice that cavalry gain or lose by fighting on foot."};
inline constexpr NumberSetting quality_dice{
    "dice.quality", "0", -9, 9, "The dice that a formation gains or loses for its quality.", Reach::formation};
inline constexpr FlagSetting river_halves{"dice.river-halves", "yes",
                                          "Whether attacking over a river halves the attacker's dice, rounded up."};
inline constexpr FlagSetting trenches_halve{
    "dice.trenches-halve", "yes", "Whether attacking an entrenched enemy halves the attacker's dice, rounded up."};

inline constexpr NumbersSetting hits_artillery{
    "hits.artillery", "1", 0, 1, 6, "The faces that hit guns, or else machine guns."};
inline constexpr NumbersSetting hits_cavalry{"hits.cavalry", "2 3", 0, 1, 6, "The faces that hit cavalry."};
inline constexpr NumbersSetting hits_infantry{"hits.infantry", "4 5 6", 0, 1, 6, "The faces that hit infantry."};
inline constexpr NumbersSetting hits_command{"hits.command", "6", 0, 1, 6, "The faces that put a commander at hazard."};

inline constexpr ChoiceSetting<HazardRule> hazard{
    "hazard", "one-die",
    "How a commander's hazard is settled. With one-die, a die for each: 5 wounds him and 6 kills him. With two-dice, "
    "one throw of two: 12 kills him, 11 wounds him, and on 10 he is taken if he lost. With points, a die for each: 1 "
    "kills him, and 2 or 3 wounds him."};
inline constexpr NumberSetting wound_points{"hazard.wound", "2", 0, 99,
                                            "The points that a command loses when its general is wounded."};
inline constexpr FlagSetting hazard_by_hand{
    "hazard.by-hand", "no",
    "Whether a battle whose dice the umpire threw waits for him to throw for its commanders too."};

} // namespace setting

} // namespace vedette
