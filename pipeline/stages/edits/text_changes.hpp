#pragma once

#include "pipeline/formats/campaign/campaign_file.hpp"

namespace vedette {

/// A sentence for each difference between two versions in what the position does not hold, and which therefore takes
/// effect just as it is written: the rules, the map but for its towns, the sides, stand-ins and the terms of victory.
std::vector<std::string> changes_in_text(const Version& before, const Version& after);

} // namespace vedette
