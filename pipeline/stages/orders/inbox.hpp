#pragma once

#include "pipeline/model/requests/play.hpp"
#include "pipeline/stages/orders/order_phase.hpp"

namespace vedette {

/// The orders and letters in DIR/orders/ for the evening's day, with the umpire's decisions applied. Each unsettled
/// problem is an error in `diagnostics`, or under `skip` a warning. Nothing is written.
DayOrders read_inbox(const OrderPhase& phase, Unreadable unreadable, Diagnostics& diagnostics);

} // namespace vedette
