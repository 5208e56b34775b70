#pragma once

#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// The pieces that `wanted` picks, under a heading for each army or division, with a line for each.
document::List forces_data(const View& view, const Links& links, const std::function<bool(const Identity&)>& wanted);

} // namespace vedette
