#pragma once

#include "pipeline/app/evening.hpp"
#include "pipeline/app/outlook.hpp"
#include "pipeline/stages/orders/deadlines.hpp"
#include "pipeline/stages/orders/order_phase.hpp"

// What the evening's switches and its runs have in common.

namespace vedette::app {

EveningPlan plan_in(const PrivateRecord::Values& switches);

/// A campaign at one seal, as the evening sees it.
struct EveningView {
    Outlook outlook;
    OrderPhase phase;

    bool is_over() const { return std::holds_alternative<CampaignOver>(outlook.next_step); }
    /// A day has been begun, and is not finished.
    bool is_in_mid_day() const { return !is_over() && (outlook.clock.open || outlook.clock.next != Stage::move); }
    /// The one in progress, or else the one being ordered.
    int day() const { return is_in_mid_day() ? outlook.clock.day : phase.day(); }
    Deadlines deadlines() const { return {phase.folder(), day()}; }

    /// The deadline that it would be given now: the usual one, but never that of the day before.
    Instant fresh_deadline(Instant now) const;
    /// Whether the day being ordered has been played, and then undone.
    bool was_played_before() const;
    /// Whether an undo has left the day to the umpire, who has not given it a new deadline.
    bool is_taken_back() const;
};

/// Throws BadInput for a mistake in campaign.xml.
EveningView evening_view(Workspace& workspace, Diagnostics& warnings);

} // namespace vedette::app
