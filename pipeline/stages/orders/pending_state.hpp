#pragma once

#include "pipeline/journal/snapshot.hpp"
#include "pipeline/stages/orders/order_phase.hpp"

namespace vedette {

/// The campaign as its next orders will find it: the latest position, or else the opening, with what campaign.xml now
/// says. If that file has errors they are reported, and the best that can be had is given, so that the same run can
/// check the orders too; nothing if there is no such thing.
struct PendingState {
    /// Nothing if campaign.xml has errors.
    std::optional<Snapshot> snapshot;
    std::optional<OrderPhase> phase;
    /// What the edits to campaign.xml since the last dawn will do at the next, a sentence for each thing.
    std::vector<std::string> edits;
};
/// `instead`, if given, stands for campaign.xml.
PendingState pending_state_of(const Path& folder, const std::optional<Snapshot>& latest, Diagnostics& diagnostics,
                              const std::optional<Version>& instead = {});

} // namespace vedette
