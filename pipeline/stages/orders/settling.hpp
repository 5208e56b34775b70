#pragma once

#include "pipeline/stages/orders/sorting.hpp"

namespace vedette {

/// Notes the umpire's decisions, without saving them, and gives the post as it then stands. Throws Failure if there is
/// no such problem, or it cannot be settled in that way. `unfiled` are as for `sort_inbox`.
Inbox settle(const Settlements& settlements, const OrderPhase& phase, Decisions& decisions, Diagnostics& diagnostics,
             const std::vector<Submission>& unfiled = {});

} // namespace vedette
