#pragma once

#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/stages/orders/submissions.hpp"
#include "pipeline/support/environment.hpp"

namespace vedette {

/// The recent mail in the umpire's mailbox that is from a player or about orders. If the server fails part of the way
/// through, that is an error in `diagnostics`, and what had come by then is still returned. It looks back at
/// least to `last_fetch`.
std::vector<Submission> collect_mail(const OrderPhase& phase, const Environment& environment, Diagnostics& diagnostics,
                                     std::optional<Instant> last_fetch = {});

} // namespace vedette
