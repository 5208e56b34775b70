#pragma once

#include "pipeline/app/post.hpp"

namespace vedette {

/// Asks the umpire about each open problem in turn, and saves each answer as he gives it.
app::SortedOrders settle_at_prompt(app::Workspace& workspace, app::SortedOrders sorted);

} // namespace vedette
