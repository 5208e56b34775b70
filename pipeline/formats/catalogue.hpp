#pragma once

#include "pipeline/settings/settings.hpp"

#include <variant>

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

struct SettingMistake {
    /// Or else it is in the value.
    bool is_in_name = false;
    /// It begins in lower case.
    std::string cause;
    Remedy remedy;
};

/// A setting and a value as they were typed, in their standard spellings and for everyone.
std::variant<Assignment, SettingMistake> checked_setting(std::string_view name, std::string_view value);
/// Why it cannot be for the side or formation that it names, as a sentence. Nothing if it can.
std::optional<std::string> why_beyond_reach(const Assignment& assignment);

} // namespace vedette
