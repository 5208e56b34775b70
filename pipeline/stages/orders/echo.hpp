#pragma once

#include "pipeline/stages/orders/sorting.hpp"

#include <set>

namespace vedette {

/// Those for which the same sender has given a later one.
std::set<const Instruction*> orders_replaced_in(const Inbox& inbox);
/// Those that a later one, or one of the umpire's, stands in the way of. With a `sender`, it looks at his alone.
std::set<const SideCall*> side_calls_replaced_in(const Inbox& inbox, const std::optional<Audience>& sender = {});

/// The names of the players of whom no orders have been taken.
struct Unheard {
    std::vector<std::string> silent;
    /// Something has come from these.
    std::vector<std::string> in_doubt;
};
Unheard unheard_in(const Inbox& inbox, const OrderPhase& phase);

/// For the umpire: what each sender's words were taken to mean, what was passed over, and who has sent nothing.
std::string echo_of(const Inbox& inbox, const OrderPhase& phase);

/// "orders/4/cinc.eml:7: problem 2: ... I think: ..."
std::string numbered_problem(const InboxProblem& problem);

} // namespace vedette
