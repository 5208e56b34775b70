#pragma once

#include "pipeline/app/workspace.hpp"
#include "pipeline/settings/settings.hpp"

namespace vedette::app {

struct SettingInForce {
    const Declaration* declared = nullptr;
    std::string value;
    /// The line of the umpire's that sets it, if one does.
    std::optional<Location> set_at;
    /// His lines that set it for someone, or from a later day.
    std::vector<Assignment> exceptions;
    /// Nobody goes by it, since a pace takes its place.
    bool replaced = false;
};

struct SettingsUnder {
    std::string_view heading;
    std::vector<SettingInForce> settings;
};

/// One of the umpire's numbers, formulas, rules, orders, tables or patterns, with nothing kept back.
struct RuleInEnglish {
    /// Its element's name.
    std::string_view kind;
    std::string name;
    Location where;
    bool is_secret = false;
    std::string about;
    std::string text;
    std::vector<std::string> effects;
    /// Each throw, and what comes of it.
    std::vector<std::pair<std::string, std::string>> rows;
};

struct SettingWithIf {
    Assignment assignment;
    /// As it was typed, and in English.
    std::string formula;
    std::string condition;
};

struct RulesInForce {
    std::string base;
    std::string title;
    std::string credit;
    int day = 0;
    int next_day = 0;
    /// Just those that the chosen parts use.
    std::vector<SettingsUnder> groups;
    /// Everyone's paces, row by row from the headings; empty if there are none.
    std::vector<std::vector<std::string>> movement_table;
    /// Those that are for someone, or from a later day.
    std::vector<Assignment> other_paces;
    /// A sentence on each ground of the umpire's own.
    std::vector<std::string> own_grounds;
    std::vector<SettingWithIf> conditional_settings;
    std::vector<RuleInEnglish> house_rules;
};

/// On the next day to be played, unless another is given.
RulesInForce rules_in_force(Workspace& workspace, std::optional<int> day = {});
/// With their standard values.
std::vector<SettingsUnder> every_setting();
/// The players' rulebook, as Markdown. For a side, it has what is set for that side alone.
std::string players_rulebook(Workspace& workspace, std::optional<int> day, const std::optional<std::string>& side,
                             Diagnostics& warnings);

} // namespace vedette::app
