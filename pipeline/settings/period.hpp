#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette::setting {

// These are the same for everyone, and for the whole campaign.

inline constexpr TextSetting calendar_step{
    "calendar.step", "1 day",
    "How much time passes from one set of orders to the next: so many days, weeks, months or years."};

inline constexpr std::string_view words_prefix = "words.";

inline constexpr TextSetting words_formation{"words.formation", "",
                                             R"(What reports call a corps, as in "legion" or "phalanx, phalanxes".)"};
inline constexpr TextSetting words_unit{"words.unit", "", "What reports call a brigade."};
inline constexpr TextSetting words_headquarters{"words.headquarters", "", "What reports call a headquarters."};
inline constexpr TextSetting words_depot{"words.depot", "", "What reports call a depot."};
inline constexpr TextSetting words_courier{"words.courier", "", "What reports call a courier."};
inline constexpr TextSetting words_gun{"words.gun", "", "What reports call a gun."};
inline constexpr TextSetting words_artillery{"words.artillery", "",
                                             "What reports call artillery. If it is empty, the plural of words.gun."};
inline constexpr TextSetting words_infantry{"words.infantry", "", "What reports call infantry."};
inline constexpr TextSetting words_cavalry{"words.cavalry", "", "What reports call cavalry."};
inline constexpr TextSetting words_turn{
    "words.turn", "", "What reports call a day of the game. If it is empty, it follows calendar.step."};
inline constexpr TextSetting words_distance{
    "words.distance", "",
    "What reports and maps measure distance in, if not miles: km, league, stade, verst or any other."};
inline constexpr NumberSetting words_step{
    "words.step", "0", 0, 100000,
    "How many of words.distance make one step on the map. With 0 it is worked out from the map's miles."};

inline constexpr std::array<const Declaration*, 12> word_settings{
    &words_formation, &words_unit,     &words_headquarters, &words_depot, &words_courier,  &words_gun,
    &words_artillery, &words_infantry, &words_cavalry,      &words_turn,  &words_distance, &words_step};

} // namespace vedette::setting
