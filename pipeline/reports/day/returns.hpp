#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// For each side whose depots are known, a paragraph on what they hold and gave out, and who is short.
std::vector<std::string> supply_returns(const View& view);

/// For each side that is known to have lost or gained any strength today, a sentence.
std::vector<std::string> loss_returns(const View& view);

} // namespace vedette
