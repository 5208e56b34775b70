#include "pipeline/app/evening_post.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/stages/orders/filing.hpp"
#include "pipeline/stages/orders/late_mail.hpp"
#include "pipeline/stages/send/collecting.hpp"
#include "pipeline/stages/send/receipts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

/// Four hours before the deadline, but never in the first half of the time that he was given.
Instant time_to_remind(Instant dispatched, Instant deadline) {
    constexpr std::int64_t four_hours = std::int64_t{4} * 3600;
    return {deadline.seconds - std::min(four_hours, (deadline.seconds - dispatched.seconds) / 2)};
}

} // namespace

EveningPost::EveningPost(Workspace& workspace, const EveningView& view, Path out, EveningLog& log, const Job& job)
    : workspace_(workspace), view_(view), out_(std::move(out)), log_(log), job_(job),
      route_(view.phase.settings().get(setting::mail_smtp).empty() ? MailRoute::files : MailRoute::smtp) {}

bool EveningPost::has_had(const PlayerKey& player, MailKind kind, const SentRecord& record) const {
    return route_ == MailRoute::smtp ? record.last_sent(player, kind).has_value()
                                     : !record.mails_to(player, kind).empty();
}

std::vector<PlayerKey> EveningPost::players_who(bool have_had_it, const SentRecord& record) const {
    std::vector<PlayerKey> keys;
    for (const Player& player : view_.phase.players()) {
        if (!player.addresses.empty() && has_had(player.key, MailKind::dispatch, record) == have_had_it) {
            keys.push_back(player.key);
        }
    }
    return keys;
}

void EveningPost::report(const MailReport& mails, const std::string& what) {
    if (!mails.posted.empty()) {
        const std::string mail = fmt::format("{} for {}", what, list_of(mails.posted));
        log_.did({route_ == MailRoute::smtp ? fmt::format("Sent {}.", mail)
                                            : fmt::format("Wrote {} in {}.", mail, mails.folder.string())});
    }
    for (const std::string& failure : mails.failures) {
        log_.fail({fmt::format("{} for {}", capitalised(what), failure)});
    }
    Diagnostics warnings;
    for (const std::string& warning : mails.warnings) {
        warnings.warn({}, warning);
    }
    log_.warn(warnings);
}

MailReport EveningPost::dispatch(std::vector<PlayerKey> players, Instant deadline, bool corrections) {
    if (players.empty()) {
        return {};
    }
    Turn turn(workspace_, Need::mail, job_, view_.outlook.seal);
    Sending request = sending();
    request.only = std::move(players);
    request.corrections = corrections;
    request.deadline = deadline;
    Diagnostics warnings;
    MailReport mails = send_dispatches(view_.phase, turn.history(), request, job_, warnings);
    log_.warn(warnings);
    for (const std::string& refusal : mails.refused) {
        log_.wait({fmt::format("The dispatch for {} The day waits until it has gone.", refusal)},
                  fmt::format("refused {} {}", view_.day(), refusal.substr(0, refusal.find('>'))));
    }
    MailReport rest = mails;
    std::erase_if(rest.failures, [&](const std::string& failure) { return contains(mails.refused, failure); });
    report(rest, corrections ? "a corrected dispatch" : "a dispatch");
    return mails;
}

/// Its dispatches and its deadline may belong to a past that has since been played again.
bool EveningPost::needs_renewing(const Deadlines& deadlines) const {
    const std::optional<DeadlineNote> opened = deadlines.last(DeadlineEvent::opened);
    const std::optional<DeadlineNote> played =
        Deadlines(workspace_.folder(), view_.day() - 1).last(DeadlineEvent::played);
    const std::optional<Instant> deadline = deadlines.of_day();
    return (opened && deadlines.is_from_before_an_undo(*opened)) || (played && deadline && *deadline <= played->time);
}

void EveningPost::open_the_day() {
    Deadlines deadlines = view_.deadlines();
    const std::vector<PlayerKey> without = players_who(false, deadlines.sent());
    const std::vector<PlayerKey> with = players_who(true, deadlines.sent());
    const bool renews = needs_renewing(deadlines);
    const bool is_open = deadlines.last(DeadlineEvent::opened).has_value();
    if (is_open && !renews && without.empty()) {
        return;
    }
    const Instant now = workspace_.environment().now();
    const std::optional<Instant> before = deadlines.of_day();
    const Instant deadline = std::max(before.value_or(now), view_.fresh_deadline(now));
    if (renews && before && *before <= now) {
        deadlines.note(DeadlineEvent::extended, deadline);
    }
    const MailReport corrected = renews ? dispatch(with, deadline, true) : MailReport{};
    const MailReport sent = dispatch(without, deadline, false);
    const bool has_posted = !corrected.posted.empty() || !sent.posted.empty();
    // The day waits for the last to be written to, so the others may have as long.
    const auto had_less = [&](const PlayerKey& player) { return deadlines.given_to(player) < deadline; };
    if ((has_posted || !without.empty()) && std::ranges::any_of(with, had_less)) {
        deadlines.note(DeadlineEvent::extended, deadline);
    }
    if ((!is_open || renews) && corrected.failures.empty()) {
        deadlines.note(DeadlineEvent::opened, before.value_or(deadline));
    }
    if (const std::optional<Instant> due = view_.deadlines().of_day();
        due && !view_.is_over() && (has_posted || due != before) && sent.failures.empty()) {
        log_.did({fmt::format("Orders for day {} are due by {}.", view_.day(),
                              instant_text(*due, view_.phase.settings().get(setting::mail_zone)))});
    }
}

bool EveningPost::fetch(bool is_day_due) {
    if (view_.phase.settings().get(setting::mail_imap).empty()) {
        return true;
    }
    const Instant now = workspace_.environment().now();
    Diagnostics found;
    // It takes no turn, so a slow server keeps nobody's orders out. Nothing is fetched while a battle waits, which may
    // be for longer than a dispatch looks back.
    const std::vector<Submission> submissions =
        collect_mail(view_.phase, workspace_.environment(), found, recorded_instant(log_.memory().get("fetched")));
    const Turn turn(workspace_, Need::change, job_, view_.outlook.seal);
    for (const Filed& filed : file_submissions(view_.phase, submissions, {})) {
        if (filed.is_new) {
            log_.did({fmt::format("Fetched {}.", filed.file)});
        }
    }
    Diagnostics warnings;
    for (const Diagnostic& each : found.all()) {
        if (each.severity == Severity::warning) {
            warnings.add(each);
        } else {
            log_.fail({each.message + (is_day_due ? " The day is not played until it can be." : "")},
                      is_day_due ? "fetching" : "");
        }
    }
    log_.warn(warnings);
    if (!found.has_errors()) {
        log_.memory().set("fetched", std::to_string(now.seconds));
    }
    return !found.has_errors();
}

Inbox EveningPost::sort() {
    const Turn turn(workspace_, Need::change, job_, view_.outlook.seal);
    Diagnostics warnings;
    Decisions decisions(workspace_.folder(), view_.day());
    Inbox inbox = sort_inbox(view_.phase, decisions, warnings);
    std::vector<ReportLine> lines;
    for (const InboxItem* item : overtaken_mails(inbox, view_.phase)) {
        const InboxProblem& problem = item->problems.front();
        decisions.decide(problem.id, {Decided::ignored, decisions.about(problem.id).as});
        lines.push_back({fmt::format("Ignored {} (problem {}): it is for an earlier day, and {} has written since.",
                                     item->submission.where.file, problem.number, item->sender_name)});
    }
    if (!lines.empty()) {
        inbox = sort_inbox(view_.phase, decisions, warnings);
    }
    decisions.save();
    for (ReportLine& line : lines) {
        log_.did(std::move(line));
    }
    log_.warn(warnings);
    return inbox;
}

void EveningPost::send_receipts(const Inbox& inbox) {
    const Turn turn(workspace_, Need::mail, job_, view_.outlook.seal);
    report(vedette::send_receipts(view_.phase, inbox, sending()), "a receipt");
}

void EveningPost::remind(const Inbox& inbox) {
    const Turn turn(workspace_, Need::mail, job_, view_.outlook.seal);
    const Deadlines deadlines = view_.deadlines();
    const Instant now = workspace_.environment().now();
    Sending request = sending();
    for (const PlayerKey& player : players_who(true, deadlines.sent())) {
        const std::optional<Instant> deadline = deadlines.given_to(player);
        const Instant dispatched = deadlines.sent().mails_to(player, MailKind::dispatch).back().when;
        if (deadline && now < *deadline && now >= time_to_remind(dispatched, *deadline) &&
            !has_had(player, MailKind::reminder, deadlines.sent())) {
            request.only.push_back(player);
        }
    }
    if (!request.only.empty()) {
        report(send_reminders(view_.phase, inbox, request), "a reminder");
    }
}

bool EveningPost::are_dispatches_out(const Inbox& inbox) {
    const Deadlines deadlines = view_.deadlines();
    bool are_out = players_who(false, deadlines.sent()).empty() && !needs_renewing(deadlines);
    for (const Player& player : view_.phase.players()) {
        const std::optional<SentMail> sent = deadlines.sent().last_sent(player.key, MailKind::dispatch);
        if (sent && sent->state == MailState::unsure && !inbox.has_heard_from(player.key)) {
            log_.wait({fmt::format("{} may or may not have had the dispatch that comes before day {}.", player.name,
                                   view_.day()),
                       {Cure::send_again}});
            are_out = false;
        }
    }
    return are_out;
}

} // namespace vedette::app
