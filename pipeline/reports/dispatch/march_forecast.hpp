#pragma once

#include "pipeline/routes/ways.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// Where a new order would take a piece tonight, and when it would arrive, so far as the view shows; in sentences.
/// Empty if it is no march, or the view does not show where it would begin or end. `ways` are as the view knows them.
std::string march_forecast(const View& view, const Ways& ways, const PieceKey& key, const Order& order);

} // namespace vedette
