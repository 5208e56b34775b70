#pragma once

#include "pipeline/stages/orders/inbox.hpp"
#include "pipeline/stages/orders/order_phase.hpp"

namespace vedette {

/// The players who could have sent it; none if it is the umpire's own file.
std::vector<Player> candidates_for(const Submission& submission, const OrderPhase& phase);
/// `as` is whose the umpire has said that it is, or empty. A sender who is in doubt gets a name, but no audience.
void name_sender(InboxItem& item, const std::vector<Player>& candidates, const std::string& as,
                 const OrderPhase& phase);
/// Why no order is taken from a sender who is in doubt.
std::string who_is_it(const Submission& submission, const std::vector<Player>& candidates, const OrderPhase& phase);

} // namespace vedette
