#pragma once

#include "pipeline/settings/declaration.hpp"

namespace vedette::setting {

inline constexpr FlagSetting rough_strength{"fog.rough-strength", "yes",
                                            "Whether an enemy's strength is given only in round figures."};

} // namespace vedette::setting
