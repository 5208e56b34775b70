#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette {

enum class StormBy { battle, dice };

constexpr auto names_of(StormBy /*value*/) {
    return std::array{"battle", "dice"};
}

namespace setting {

inline constexpr NumberSetting most_depots{
    "depots.most", "4", 0, 99, "An army opens no new depot while it has this many.", Reach::side};
inline constexpr NumberSetting garrison_stock{
    "garrison.supplies", "5", 0, 999, "The days' supplies that a garrison keeps, for a siege.", Reach::formation};
inline constexpr FlagSetting bridge_work{"bridges.by-order", "yes",
                                         "Whether a corps may be ordered to blow a bridge, or to mend one."};

inline constexpr NumberSetting convoy_load{
    "convoy.load", "4", 1, 999, "The days' supplies that a convoy of wagons carries.", Reach::side};
inline constexpr NumberSetting convoy_pace{"convoy.pace", "3", 1, 99, "The steps that wagons go in a day, by road.",
                                           Reach::side};
inline constexpr NumberSetting barge_load{
    "convoy.barge-load", "12", 1, 999, "The days' supplies that a convoy of barges carries.", Reach::side};
inline constexpr NumberSetting barge_pace{
    "convoy.barge-pace", "5", 1, 99, "The steps that barges go in a day, along a navigable river.", Reach::side};

inline constexpr ChoiceSetting<StormBy> storm{
    "siege.storm", "battle", "Whether a storm is a battle with the walls counting, or is settled by two dice a day."};
inline constexpr NumberSetting storm_walls{
    "siege.walls", "2", 0, 12, "What a garrison adds to its score, in a storm by dice.", Reach::formation};
inline constexpr NumbersSetting storm_throws{"siege.throws",
                                             "4 9",
                                             2,
                                             0,
                                             24,
                                             "In a storm by dice, the thrower takes a casualty on the first total or "
                                             "less, and the other on the second or more."};
inline constexpr NumberSetting garrison_breaks{
    "siege.surrender", "5", 1, 999, "A besieged garrison surrenders when it has this many casualties.",
    Reach::formation};

inline constexpr NumberSetting band_load{
    "guerrillas.supplies", "3", 0, 999, "The days' supplies that a guerrilla band carries.", Reach::formation};
inline constexpr NumberSetting band_pace{
    "guerrillas.pace", "3", 1, 99, "The steps that a guerrilla band goes in a day.", Reach::formation};
inline constexpr NumberSetting band_breaks{
    "guerrillas.finished", "3", 1, 999, "A guerrilla band is finished when it has this many casualties.",
    Reach::formation};
inline constexpr NumbersSetting ambush_throws{"guerrillas.ambush",
                                              "1 2 5",
                                              3,
                                              0,
                                              12,
                                              "An ambush is routed on the first total or less, is shaken on the second "
                                              "or less, and takes the supplies on the third or more."};

} // namespace setting

} // namespace vedette
