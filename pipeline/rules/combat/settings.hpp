#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette {

enum class Resolve { automatic, table };
constexpr auto names_of(Resolve /*value*/) {
    return std::array{"auto", "table"};
}

namespace setting {

inline constexpr ChoiceSetting<Resolve> resolve{
    "battle.resolve", "auto",
    "Whether the computer fights battles (auto), or they wait for the wargames table (table)."};
inline constexpr NumberSetting table_from_corps{
    "battle.table-from", "2", 2, 999,
    "Only a battle of at least this many corps, both sides together, goes to the table. The computer fights the rest."};
inline constexpr NumberSetting table_within_odds{
    "battle.table-odds", "0", 0, 9999,
    "Only a battle in which the stronger side has at most this many men to the other's hundred goes to the table. "
    "With 0, any odds will do."};

inline constexpr NumberSetting battle_range{
    "battle.range", "2", 1, 20, "Battle is joined when an attacker is this many legal steps from a willing enemy."};
inline constexpr FlagSetting ask_first{
    "battle.ask-first", "no",
    "Whether battle is put off until both corps have spent a night in contact, and so had a chance to decline."};
inline constexpr NumberSetting brush_aside_odds{
    "battle.brush-aside", "10", 0, 9999,
    "A formation that meets this many times its strength, with no help at hand, is brushed aside without a "
    "battle. With 0, it always fights."};
inline constexpr NumberSetting table_width{"battle.table", "3", 2, 21, "The places across the wargames table."};
inline constexpr NumberSetting guns_range{"battle.march-to-the-guns", "1", 0, 9,
                                          "A corps this many legal steps outside the table marches to the guns."};
inline constexpr NumberSetting guns_arrival{"battle.arrive-on-move", "4", 1, 99,
                                            "The table move on which a corps that marches to the guns comes on."};
inline constexpr NumberSetting retreat_steps{
    "battle.retreat", "2", 1, 9, "The most steps that a beaten corps falls back.", Reach::formation};

} // namespace setting

} // namespace vedette
