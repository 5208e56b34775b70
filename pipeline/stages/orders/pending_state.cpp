#include "pipeline/stages/orders/pending_state.hpp"

#include "pipeline/stages/edits/effects.hpp"
#include "pipeline/stages/edits/objections.hpp"

namespace vedette {
namespace {

/// While a day waits for its battles, orders are for the day after it.
OrderPhase order_phase_of(const Path& folder, const std::shared_ptr<const Campaign>& campaign, Position position,
                          Diagnostics& diagnostics) {
    const bool in_mid_march = position.clock.open && position.clock.next == Stage::move;
    if (!in_mid_march) {
        position = mustered(std::move(position), *campaign).position;
        position.clock.open = false;
    }
    return {folder, campaign, std::make_shared<const Position>(std::move(position)), diagnostics};
}

/// The one judge of what campaign.xml says, which weighs it against the position as it stands.
void judge_version(const Version& version, const std::optional<Snapshot>& latest, PendingState& pending,
                   Diagnostics& diagnostics) {
    Diagnostics found;
    auto position = latest ? carried_over(*latest, version, found) : Position{};
    if (position) {
        Snapshot next{version, std::move(*position)};
        const Campaign& played = *(latest ? latest->version : version).campaign;
        check_next_dawn(next, played.rules.on_day(next.position.clock.day), found);
        if (latest && latest->version.name != version.name) {
            const Edit edit(*latest, next);
            object_to(edit, found);
            if (!found.has_errors()) {
                pending.edits = effects_of(edit, mustered(next.position, *version.campaign).position);
            }
        }
        if (!found.has_errors()) {
            pending.snapshot = latest ? std::move(next) : Snapshot{version, opening_of(*version.campaign).position};
        }
    }
    diagnostics.add(found);
}

} // namespace

PendingState pending_state_of(const Path& folder, const std::optional<Snapshot>& latest, Diagnostics& diagnostics,
                              const std::optional<Version>& instead) {
    std::shared_ptr<const Campaign> partial;
    PendingState pending;
    if (const auto version = instead ? instead : read_campaign(folder, diagnostics, &partial)) {
        judge_version(*version, latest, pending, diagnostics);
    }
    const bool in_mid_march = latest && latest->position.clock.open && latest->position.clock.next == Stage::move;
    if (const auto& best = pending.snapshot && !in_mid_march ? pending.snapshot : latest) {
        pending.phase = order_phase_of(folder, best->version.campaign, best->position, diagnostics);
    } else if (partial) {
        pending.phase = order_phase_of(folder, partial, {}, diagnostics);
    }
    return pending;
}

} // namespace vedette
