#pragma once

#include "pipeline/model/stand_in.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/support/long_work.hpp"
#include "pipeline/view/view.hpp"

#include <set>

namespace vedette {

/// The day's orders from a stand-in who knows only `view`, which is a side's or a player's. He orders whatever that
/// audience commands, except the pieces in `spoken_for`. The same view always gives the same orders.
DayOrders stand_in_orders(const StandIn& stand_in, const View& view, const Network& network,
                          const std::set<PieceKey>& spoken_for = {}, const Job& job = {});

} // namespace vedette
