#include "pipeline/app/evening_calendar.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/recorded_day.hpp"

namespace vedette::app {

EveningPlan plan_in(const PrivateRecord::Values& switches) {
    return {switches.contains("on"), switches.contains("all-in"),
            switches.contains("publish") ? enum_named<Destination>(switches.at("publish")) : std::nullopt};
}

Instant EveningView::fresh_deadline(Instant now) const {
    const Settings settings = phase.settings();
    const Instant usual = usual_deadline(settings, now);
    const std::optional<Instant> before = Deadlines(phase.folder(), day() - 1).of_day();
    return before && usual <= *before ? deadline_after(settings, usual) : usual;
}

bool EveningView::was_played_before() const {
    return deadlines().last(DeadlineEvent::played) || Deadlines(phase.folder(), day() + 1).was_opened();
}

bool EveningView::is_taken_back() const {
    const Deadlines its = deadlines();
    if (is_in_mid_day()) {
        const std::optional<DeadlineNote> last = its.last();
        return last && its.is_from_before_an_undo(*last);
    }
    const std::optional<DeadlineNote> grace = its.last(DeadlineEvent::grace);
    return !is_over() && was_played_before() && (!grace || its.is_from_before_an_undo(*grace));
}

EveningView evening_view(Workspace& workspace, Diagnostics& warnings) {
    Turn turn(workspace, Need::read);
    OrderPhase phase = turn.order_phase(warnings);
    try {
        usual_deadline(phase.settings(), {});
    } catch (const Failure& mistake) {
        throw BadInput({"campaign.xml"}, mistake.diagnostics().front().message);
    }
    return {outlook_from(day_asked_for(turn.history(), {}).view(Audience::umpire()), workspace.folder(), turn.seal()),
            std::move(phase)};
}

} // namespace vedette::app
