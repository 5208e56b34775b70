#pragma once

#include "pipeline/support/files.hpp"

#include <optional>

namespace vedette::app {

/// What a campaign can take by `<use>`.
struct ReadyRule {
    std::string name;
    std::string title;
    std::string about;
    std::string credit;
    /// Its file, with its comments.
    std::string text;
};

/// Vedette's, and a campaign's own, which take the place of any of the same name. In order of name.
std::vector<ReadyRule> ready_rules(const std::optional<Path>& campaign_folder = {});
/// Throws Failure, with the nearest name.
ReadyRule ready_rule_called(const std::string& name, const std::optional<Path>& campaign_folder = {});
std::vector<std::string> names_of_ready_rules();

/// All that a house rule can say, as Markdown. It ends docs/house-rules.md.
std::string house_reference();

} // namespace vedette::app
