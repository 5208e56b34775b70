#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// A sentence or two for each change to the rules, with no setting's name and no value as campaign.xml spells it.
std::vector<std::string> rule_changes_of(const View& view);

/// A clause for one value of a setting: "the steps that a courier rides in a day will be 6 by road, ...".
std::string setting_in_words(const Map& map, const Declaration& setting, const std::string& value);

} // namespace vedette
