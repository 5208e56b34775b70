#pragma once

#include "pipeline/settings/declaration.hpp"

namespace vedette::setting {

inline constexpr NumberSetting forced_steps{
    "march.forced", "0", 0, 6,
    "The further steps that a corps can be ordered to force its march. With 0 there are no forced marches."};
inline constexpr NumberSetting forced_risk{
    "march.forced-risk", "3", 0, 6, "A corps that has forced its march takes a casualty on this throw or less.",
    Reach::formation};
inline constexpr NumberSetting attrition{
    "march.attrition", "0", 0, 6, "A corps that has marched takes a casualty on this throw or less.", Reach::formation};
inline constexpr NumberSetting foraging{
    "supply.forage", "0", 0, 6, "A corps that has neither moved nor fought finds a day's food on this throw or less.",
    Reach::formation};
inline constexpr NumberSetting rain{
    "weather.rain", "0", 0, 6,
    "It rains on this throw or less, and every march loses a period and every convoy a step."};

} // namespace vedette::setting
