#include "pipeline/app/evening.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/evening_calendar.hpp"
#include "pipeline/app/evening_log.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

/// The day that orders would be filed for, by the journal alone. Nothing after the verdict.
std::optional<int> day_being_ordered(Workspace& workspace) {
    Turn turn(workspace, Need::read);
    const std::optional<Snapshot>& latest = turn.journal().latest();
    if (!latest) {
        return 1;
    }
    const Clock& clock = latest->position.clock;
    const bool is_in_mid_march = clock.open && clock.next == Stage::move;
    return latest->position.verdict ? std::nullopt : std::optional(clock.day + (is_in_mid_march ? 0 : 1));
}

/// Players may have been told not to hurry, so they get their notice again.
void renew_deadline_after_pause(Workspace& workspace) {
    Diagnostics told_elsewhere;
    const EveningView view = evening_view(workspace, told_elsewhere);
    const Instant now = workspace.environment().now();
    Deadlines deadlines(workspace.folder(), view.phase.day());
    if (const auto deadline = deadlines.of_day(); deadline && *deadline <= now && !view.is_in_mid_day()) {
        deadlines.note(DeadlineEvent::extended, view.fresh_deadline(now));
    }
}

/// The same time on the clocks, if it is the usual one.
Instant a_day_after(Instant deadline, const Settings& settings) {
    constexpr std::int64_t seconds_in_a_day = 86400;
    const bool is_usual = deadline_after(settings, {deadline.seconds - 1}) == deadline;
    return is_usual ? deadline_after(settings, deadline) : Instant{deadline.seconds + seconds_in_a_day};
}

} // namespace

EveningState evening_state(Workspace& workspace) {
    const PrivateRecord::Values switches = evening_switches(workspace.folder()).read();
    EveningState state{.plan = plan_in(switches),
                       .is_paused = switches.contains("paused"),
                       .last_report = last_evening_report(workspace.folder())};
    try {
        Diagnostics told_elsewhere;
        const EveningView view = evening_view(workspace, told_elsewhere);
        const Settings settings = view.phase.settings();
        state.fetches_mail = !settings.get(setting::mail_imap).empty();
        state.sends_mail = !settings.get(setting::mail_smtp).empty();
        if (!state.is_paused && !view.is_over() && !view.is_in_mid_day()) {
            state.deadline = view.deadlines().of_day();
        }
        state.deadline_text = state.deadline ? instant_text(*state.deadline, settings.get(setting::mail_zone)) : "";
    } catch (const BadInput& mistake) {
        if (std::string line = to_string(mistake.diagnostics().front()); !contains(state.last_report, line)) {
            state.last_report.push_back(std::move(line));
        }
    }
    return state;
}

void plan_evening(Workspace& workspace, const EveningPlan& plan) {
    const PrivateRecord switches = evening_switches(workspace.folder());
    if (plan.is_on && !plan_in(switches.read()).is_on) {
        Diagnostics told_elsewhere;
        begin_evening_log(evening_view(workspace, told_elsewhere).phase);
    }
    if (!plan.is_on && is_evening_paused(workspace.folder())) {
        try {
            renew_deadline_after_pause(workspace);
        } catch (const BadInput&) { // NOLINT(bugprone-empty-catch): nothing must keep him from turning it off.
        }
    }
    switches.change([&](PrivateRecord::Values& values) {
        values["on"] = plan.is_on ? "yes" : "";
        values["all-in"] = plan.when_all_are_in ? "yes" : "";
        values["publish"] = plan.publish_to ? name_of(*plan.publish_to) : "";
        if (!plan.is_on) {
            values.erase("paused");
        }
    });
}

void pause_evening(Workspace& workspace, bool is_paused) {
    if (!is_paused && is_evening_paused(workspace.folder())) {
        renew_deadline_after_pause(workspace);
    }
    evening_switches(workspace.folder()).change([&](PrivateRecord::Values& values) {
        if (is_paused && !plan_in(values).is_on) {
            throw Failure("The evening is off, so there is nothing to pause.", {}, Trouble::out_of_turn);
        }
        values["paused"] = is_paused ? "yes" : "";
    });
}

void give_grace(Workspace& workspace) {
    Diagnostics told_elsewhere;
    const EveningView view = evening_view(workspace, told_elsewhere);
    if (view.is_over()) {
        throw Failure("The campaign is over, so no orders are due.", {}, Trouble::over);
    }
    if (view.is_in_mid_day()) {
        throw Failure(fmt::format("Day {} is not over, so the next has no deadline yet.", view.day()), {},
                      Trouble::out_of_turn);
    }
    const Instant now = workspace.environment().now();
    const Instant fresh = view.fresh_deadline(now);
    Deadlines deadlines = view.deadlines();
    const Instant deadline = deadlines.of_day().value_or(fresh);
    const Instant later = a_day_after(deadline, view.phase.settings());
    deadlines.note(DeadlineEvent::grace, later > now ? later : fresh);
}

std::optional<Instant> deadline_for(Workspace& workspace, const PlayerKey& player) {
    const std::optional<int> day = day_being_ordered(workspace);
    if (!day || is_evening_paused(workspace.folder())) {
        return std::nullopt;
    }
    const Deadlines deadlines(workspace.folder(), *day);
    const std::optional<Instant> his = deadlines.given_to(player);
    return his ? his : deadlines.of_day();
}

} // namespace vedette::app
