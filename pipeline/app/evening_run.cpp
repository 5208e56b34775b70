#include "pipeline/app/blog.hpp"
#include "pipeline/app/embargo.hpp"
#include "pipeline/app/evening_post.hpp"
#include "pipeline/app/pages.hpp"
#include "pipeline/app/sitting.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/stages/orders/echo.hpp"
#include "pipeline/stages/play/play.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/private_files.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

bool is_evening_running(const Path& folder) {
    const PrivateRecord::Values switches = evening_switches(folder).read();
    return plan_in(switches).is_on && !switches.contains("paused");
}

/// Those who have ordered ahead, or whom a stand-in covers, cannot bring on a day by themselves.
bool are_all_in(const Inbox& inbox, const OrderPhase& phase) {
    return players_not_heard_from(phase, inbox).empty() &&
           std::ranges::any_of(phase.players(), [&](const Player& each) { return inbox.has_heard_from(each.key); });
}

std::vector<const InboxProblem*> unsettled_in(const Inbox& inbox) {
    std::vector<const InboxProblem*> open;
    for (const InboxItem& item : inbox.items) {
        for (const InboxProblem& problem : item.problems) {
            if (problem.is_open()) {
                open.push_back(&problem);
            }
        }
    }
    return open;
}

/// One run. It keeps no list of steps: each part finds from the records whether it is due, so that a run which was
/// killed, or an umpire who did a part by hand, leaves the next to carry on. It plays one day at most.
class EveningRun {
public:
    EveningRun(Workspace& workspace, Path out, EveningLog& log, const Listener& listener, const Job& job)
        : workspace_(workspace), out_(std::move(out)), log_(log), listener_(listener), job_(job),
          plan_(plan_in(evening_switches(workspace.folder()).read())) {}

    void run() {
        const std::optional<EveningView> before = look();
        if (!before) {
            return;
        }
        if (before->is_taken_back()) {
            log_.wait(
                {fmt::format("Day {} was taken back. {}", before->day(),
                             before->is_in_mid_day()
                                 ? "It is part played, so finish it yourself."
                                 : "Play it again yourself, or give it grace to have it played at a new deadline.")});
            return;
        }
        if (before->is_in_mid_day()) {
            attempt("playing", [&] { play(*before, std::nullopt); });
        } else {
            follow_up(*before);
            await_orders(*before);
            if (workspace_.seal() == before->outlook.seal) {
                return;
            }
        }
        if (const std::optional<EveningView> after = look(); after && !after->is_taken_back()) {
            follow_up(*after);
            report_stops(*after);
        }
    }

private:
    bool attempt(const std::string& work, const std::function<void()>& part) { return log_.attempt(work, part, job_); }

    std::optional<EveningView> look() {
        std::optional<EveningView> view;
        const bool is_read = attempt("reading", [&] {
            Diagnostics warnings;
            view = evening_view(workspace_, warnings);
            log_.learn(view->phase);
            log_.warn(warnings);
        });
        if (!is_read) {
            log_.note_cut_short();
        }
        return is_read ? view : std::nullopt;
    }

    /// Unless it has been done for the journal as it is.
    void once_for(const std::string& state, const std::string& work, const std::function<void()>& part) {
        if (log_.memory().get(work) != state && attempt(work, part)) {
            log_.memory().set(work, state);
        }
    }

    /// What follows whatever has been played, by the evening or by hand.
    void follow_up(const EveningView& view) {
        const std::string& seal = view.outlook.seal.text;
        if (!view.outlook.battles.empty()) {
            once_for(seal, "sheets", [&] {
                const Listener heard = listener_of_work();
                Sitting(workspace_, heard, view.outlook.seal, job_).write_sheets(Printing::pdf_too);
            });
        }
        once_for(seal, "pages", [&] {
            const Rendered pages = render_pages(workspace_, out_, job_);
            log_.warn(pages.warnings);
            log_.did({"Made the pages. Yours is " + pages.umpire_page.string()});
        });
        if (view.is_in_mid_day()) {
            return;
        }
        attempt("dispatches", [&] {
            EveningPost(workspace_, view, out_, log_, job_).open_the_day();
            lift_embargo(workspace_, view.outlook.clock.day);
        });
        if (const std::optional<Destination> to = plan_.publish_to; to && !seal.empty()) {
            once_for(fmt::format("{} {}", name_of(*to), seal), "posts", [&] { publish_to(*to); });
        }
    }

    void publish_to(Destination to) {
        const Published published = publish(workspace_, {.to = to, .out = out_}, listener_of_work(), job_);
        if (published.changed > 0 && !published.folder.empty()) {
            log_.did({fmt::format("Wrote {} in {}.", count_of(published.changed, "post"), published.folder.string())});
        }
    }

    Listener listener_of_work() {
        return {.news =
                    [this](const ReportLine& line) {
                        if (line.remedy.cure == Cure::mail_post_again) {
                            log_.wait(line);
                        } else {
                            log_.did(line);
                        }
                    },
                .warnings = [this](const Diagnostics& warnings) { log_.warn(warnings); }};
    }

    void await_orders(const EveningView& view) {
        if (view.is_over()) {
            report_stops(view);
            return;
        }
        // Mail that comes in the deadline's own minute is in time, so the last fetch is after that.
        const std::int64_t leeway = view.phase.settings().get(setting::mail_imap).empty() ? 0 : 60;
        const std::optional<Instant> deadline = view.deadlines().of_day();
        const bool is_due = deadline && workspace_.environment().now().seconds >= deadline->seconds + leeway;
        EveningPost post(workspace_, view, out_, log_, job_);
        bool is_fetched = false;
        attempt("fetching", [&] { is_fetched = post.fetch(is_due); });
        Inbox inbox;
        if (!attempt("sorting", [&] { inbox = post.sort(); })) {
            log_.note_cut_short();
            return;
        }
        attempt("receipts", [&] { post.send_receipts(inbox); });
        const bool are_out = post.are_dispatches_out(inbox);
        const std::vector<const InboxProblem*> unsettled = unsettled_in(inbox);
        for (const InboxProblem* problem : is_due ? unsettled : std::vector<const InboxProblem*>()) {
            log_.wait({numbered_problem(*problem), {Cure::settle_problem, problem->guess.value_or("")}},
                      fmt::format("problem {} {}", view.day(), problem->number));
        }
        if (!is_fetched) {
            return;
        }
        const bool is_early = plan_.when_all_are_in && are_all_in(inbox, view.phase) && !view.was_played_before();
        if ((is_due || is_early) && deadline && are_out && unsettled.empty()) {
            attempt("playing", [&] { play(view, deadline); });
        } else {
            attempt("reminders", [&] { post.remind(inbox); });
        }
    }

    /// Begins the day whose `deadline` that is, or else carries on with one, as far as it will go.
    void play(const EveningView& view, std::optional<Instant> deadline) {
        bool has_played = false;
        const Listener heard{.news =
                                 [&](const ReportLine& line) {
                                     if (has_played) {
                                         listener_.news(line);
                                     }
                                 },
                             .warnings = [&](const Diagnostics& warnings) { log_.warn(warnings); }};
        Sitting sitting(workspace_, heard, view.outlook.seal, job_);
        // The umpire may have had second thoughts while the mail was being fetched.
        if (!is_evening_running(workspace_.folder()) || (deadline && view.deadlines().of_day() != deadline)) {
            return;
        }
        const bool is_closed = play_day(sitting.transaction(), {}, sitting.warnings());
        has_played = !sitting.transaction().uncommitted().empty();
        sitting.commit();
        if (has_played) {
            view.deadlines().note(DeadlineEvent::played, workspace_.environment().now());
            log_.did({fmt::format("Played day {}{}.", view.day(), is_closed ? "" : " as far as it can go")});
            for (const std::string& reminder : sitting.outlook().reminders) {
                log_.did({reminder});
            }
        }
    }

    /// Those that need no look at the post.
    void report_stops(const EveningView& view) {
        if (!view.is_in_mid_day()) {
            EveningPost post(workspace_, view, out_, log_, job_);
            attempt("sorting", [&] { post.are_dispatches_out(view.is_over() ? Inbox{} : post.sort()); });
        }
        if (const std::optional<Verdict> verdict = view.phase.view(Audience::umpire()).verdict) {
            log_.announce_verdict(verdict->reason);
        } else if (const auto* dice = std::get_if<DiceWanted>(&view.outlook.next_step)) {
            log_.wait({fmt::format("Turn {} of day {} waits for {} for {}, in {}", dice->turn, view.day(),
                                   dice->for_a_tie ? "a tie to be thrown again" : "a die each", list_of(dice->throwers),
                                   dice->file.string())},
                      fmt::format("dice {}", view.outlook.seal.text));
        } else if (std::holds_alternative<ResultsWanted>(view.outlook.next_step)) {
            for (const WaitingBattle& battle : view.outlook.battles) {
                log_.wait({fmt::format("The battle of {} waits for its result in {}", battle.name,
                                       battle.result_file.string())},
                          "battle " + battle.id.text);
            }
        }
    }

    Workspace& workspace_;
    Path out_;
    EveningLog& log_;
    const Listener& listener_;
    const Job& job_;
    EveningPlan plan_;
};

} // namespace

EveningReport run_evening(Workspace& workspace, const Path& out, const Listener& listener, const Job& job) {
    if (!is_evening_running(workspace.folder())) {
        return {};
    }
    const Path token = private_folder_of(workspace.folder()) / "running";
    make_private_folder(token);
    std::optional<FolderLock> only_run;
    EveningLog log(workspace, listener);
    try {
        only_run.emplace(token);
        log.attempt("running", [&] { EveningRun(workspace, out, log, listener, job).run(); }, job);
    } catch (const Refusal& refusal) {
        if (refusal.kind() != Trouble::busy && refusal.kind() != Trouble::stale) {
            throw;
        }
        log.note_cut_short();
    }
    return only_run ? log.finish(out) : EveningReport{};
}

} // namespace vedette::app
