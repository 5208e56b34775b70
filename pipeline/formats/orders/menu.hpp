#pragma once

#include "pipeline/model/requests/order_menu.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// Each kind of order that the rules let the view's player, or the umpire, give to each of his formations. It leaves
/// out the umpire's own orders that are secret from him.
OrderMenu order_menu(const View& view);

} // namespace vedette
