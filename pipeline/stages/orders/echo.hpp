#pragma once

#include "pipeline/stages/orders/sorting.hpp"

namespace vedette {

/// For the umpire: what each sender's words were taken to mean, what was passed over, and who has sent nothing.
std::string echo_of(const Inbox& inbox, const OrderPhase& phase);

/// "orders/4/cinc.eml:7: problem 2: ..."
std::string numbered_problem(const InboxProblem& problem);

} // namespace vedette
