#pragma once

#include "pipeline/stages/orders/decisions.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/stages/orders/submissions.hpp"

namespace vedette {

/// The day's submissions, with each mail that was forwarded in one as a submission of its own, in order of writing.
/// It has doubts unless the umpire or its own writer forwarded it. One that is no news gets a remark instead.
std::vector<Submission> with_forwarded_mails(std::vector<Submission> submissions, const OrderPhase& phase,
                                             const Decisions& decisions);

} // namespace vedette
