#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// A sentence or two for each change to the rules, with no setting's name and no value as campaign.xml spells it.
std::vector<std::string> rule_changes_of(const View& view);

} // namespace vedette
