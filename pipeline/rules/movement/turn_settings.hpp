#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette {

enum class FightAfter { all, each };
constexpr auto names_of(FightAfter /*value*/) {
    return std::array{"all", "each"};
}

namespace setting {

inline constexpr NumberSetting night_turns{
    "day.night-turns", "0", 0, 24,
    "How many of the day's last turns are dark. Nobody fights in them, and a march may break contact but not make it."};
inline constexpr NumbersSetting night_pace{
    "movement.night",
    "2 1 1",
    3,
    1,
    12,
    "The steps that anyone marches in a night turn: by road, across country, and in difficult ground."};
inline constexpr FlagSetting garrison{"movement.garrison", "no",
                                      "Whether a formation never moves, and attacks any enemy who comes alongside.",
                                      Reach::formation};
inline constexpr NumberSetting column_head{"column.head",
                                           "0",
                                           0,
                                           999,
                                           "A corps of more figures than this that spends its whole move leaves a tail "
                                           "on the road behind it. With 0, none does.",
                                           Reach::formation};

inline constexpr ChoiceSetting<FightAfter> fight_after{
    "attack.after", "all",
    "Whether attacks are made when all who act together have moved (all), or as each formation moves (each)."};
inline constexpr FlagSetting retreat_to_town{"retreat.stops-at-town", "no",
                                             "Whether a retreat ends at the first town that it comes to."};
inline constexpr FlagSetting retreat_off_map{
    "retreat.off-the-map", "no", "Whether a formation that is driven back to its own side's entry leaves the map."};

inline constexpr NumberSetting field_gun_range{
    "guns.range", "0", 0, 20, "The steps over which a battery of field or horse guns bombards, or supports a fight."};
inline constexpr NumberSetting medium_gun_range{"guns.medium-range", "0", 0, 20,
                                                "The same, for medium and heavy guns."};

inline constexpr NumberSetting digging_turns{"entrench.turns", "0", 0, 99,
                                             "The daylight turns for which a formation must stand still to dig in. One "
                                             "night turn does as well. With 0, nobody digs in."};
inline constexpr FlagSetting digging_needs_order{"entrench.needs-order", "no",
                                                 "Whether a formation digs only when its orders say \"dig in\"."};

} // namespace setting

} // namespace vedette
