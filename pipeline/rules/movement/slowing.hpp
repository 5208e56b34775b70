#pragma once

#include "pipeline/settings/settings.hpp"

namespace vedette {

namespace setting {
inline constexpr NumberSetting march_share{"movement.share",
                                           "100",
                                           10,
                                           100,
                                           "The part of its usual steps or points that a formation has, in percent. "
                                           "Steps are rounded, and one is always left.",
                                           Reach::formation};
} // namespace setting

/// The steps of one of the movement settings, with `movement.share` of each.
std::vector<int> steps_allowed(const NumbersSetting& usual, const Settings& settings, const Whom& whom);

} // namespace vedette
