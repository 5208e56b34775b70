#pragma once

#include "pipeline/settings/settings.hpp"

namespace vedette {

/// Settings that belong together, and are shown under one heading.
struct SettingGroup {
    std::string_view title;
    std::vector<const Declaration*> settings;
    /// Whether the parts that are chosen use them; null if they always count.
    bool (*in_use)(const Settings&) = nullptr;
    /// False for the umpire's own arrangements, such as his mail server, which players are not told of.
    bool are_rules = true;

    bool applies(const Settings& chosen) const { return in_use == nullptr || in_use(chosen); }
};

/// Every setting that there is.
const std::vector<SettingGroup>& catalogue();

/// Null if there is none of that name.
const Declaration* find_setting(std::string_view name);
std::vector<std::string> setting_names();

} // namespace vedette
