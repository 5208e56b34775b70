#include "pipeline/stages/orders/pending_state.hpp"

namespace vedette {
namespace {

/// While a day waits for its battles, orders are for the day after it.
OrderPhase order_phase_of(const Path& folder, const std::shared_ptr<const Campaign>& campaign, Position position) {
    const bool in_mid_march = position.clock.open && position.clock.next == Stage::move;
    if (!in_mid_march) {
        position = mustered(std::move(position), *campaign).position;
        position.clock.open = false;
    }
    return {folder, campaign, std::make_shared<const Position>(std::move(position))};
}

} // namespace

PendingState pending_state_of(const Path& folder, const std::optional<Snapshot>& latest, Diagnostics& diagnostics,
                              const std::optional<Version>& instead) {
    std::shared_ptr<const Campaign> partial;
    PendingState pending;
    if (const auto version = instead ? instead : read_campaign(folder, diagnostics, &partial)) {
        if (auto position =
                latest ? carried_over(*latest, *version, diagnostics) : opening_of(*version->campaign).position) {
            pending.snapshot = {*version, std::move(*position)};
        }
    }
    const bool in_mid_march = latest && latest->position.clock.open && latest->position.clock.next == Stage::move;
    if (const auto& best = pending.snapshot && !in_mid_march ? pending.snapshot : latest) {
        pending.phase = order_phase_of(folder, best->version.campaign, best->position);
    } else if (partial) {
        pending.phase = order_phase_of(folder, partial, {});
    }
    return pending;
}

} // namespace vedette
