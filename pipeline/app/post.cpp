#include "pipeline/app/post.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/embargo.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/stages/orders/echo.hpp"
#include "pipeline/stages/orders/filing.hpp"
#include "pipeline/stages/orders/order_files.hpp"
#include "pipeline/stages/orders/settling.hpp"
#include "pipeline/stages/send/collecting.hpp"
#include "pipeline/stages/send/mails.hpp"
#include "pipeline/stages/send/receipts.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/view/audience_names.hpp"

namespace vedette::app {
namespace {

std::vector<Submission> submissions_among(const std::vector<std::variant<Path, Pasted>>& papers,
                                          Diagnostics& warnings) {
    std::vector<Submission> submissions;
    const auto add = [&](const std::string& name, std::string bytes) {
        std::ranges::move(submissions_in(name, std::move(bytes)), std::back_inserter(submissions));
    };
    const auto add_path = [&](const Path& path) {
        if (std::filesystem::is_directory(path)) {
            for (const std::string& file : order_files_in({}, path, warnings)) {
                add(file, read_file(file));
            }
        } else if (is_more_than_a_lock(path, warnings)) {
            add(path, read_file(path));
        }
    };
    for (const auto& paper : papers) {
        std::visit(Overloaded{add_path, [&](const Pasted& pasted) { add(pasted.name, pasted.bytes); }}, paper);
    }
    Diagnostics unreadable = warnings;
    for (const Submission& submission : submissions) {
        if (!submission.fault.empty() && submission.where.line == 0) {
            unreadable.error(submission.where, submission.fault);
        }
    }
    unreadable.stop_on_errors();
    return submissions;
}

std::string held_text_of(const Mail& mail) {
    constexpr std::size_t most_lines = 100;
    std::vector<std::string> lines = split(mail.subject + '\n' + mail.body, "\n");
    if (lines.size() > most_lines) {
        lines.resize(most_lines);
        lines.emplace_back("(The rest is not shown.)");
    }
    return join(lines, "\n");
}

std::string kind_of(const Instruction& instruction) {
    if (instruction.cancels_day) {
        return "cancellation";
    }
    if (instruction.detaching) {
        return "detachment";
    }
    return instruction.proviso ? "standing-instruction" : "";
}

void list_readings(const Inbox& inbox, const View& view, SortedOrders& sorted) {
    const std::set<const Instruction*> replaced = orders_replaced_in(inbox);
    const std::set<const SideCall*> replaced_calls = side_calls_replaced_in(inbox);
    for (const InboxItem& item : inbox.items) {
        const std::string& sender = item.sender_name;
        for (const Instruction& each : item.reading.instructions) {
            if (!replaced.contains(&each)) {
                sorted.orders.push_back(
                    {sender, view.name_of(each.piece), describe_instruction(each, view), kind_of(each), each.for_day});
            }
        }
        for (const SideCall& each : item.reading.side_calls) {
            if (!each.cancels && !replaced_calls.contains(&each)) {
                sorted.side_orders.push_back({sender, view.theatre->side(each.what.side).name,
                                              house_order_text(each.what.order, view, &Map::reference)});
            }
        }
        for (const Requisition& each : item.reading.requisitions) {
            sorted.convoys.push_back({sender, "", describe_requisition(each, view)});
        }
        for (const Letter& each : item.reading.letters) {
            sorted.letters.push_back({sender, view.player(each.to)->name, each.text});
        }
        for (const Remark& each : item.reading.passed_over) {
            sorted.passed_over.push_back({sender, "", each.text});
        }
        for (const InboxProblem& problem : item.problems) {
            if (problem.decided == Decided::reminded) {
                sorted.reminders.push_back({sender, "", problem.what.words});
            }
        }
        for (const Remark& each : item.reading.notes) {
            sorted.notes.push_back({sender, "", each.text});
        }
    }
}

Inbox inbox_of(const OrderPhase& phase, Diagnostics& warnings) {
    Decisions decisions(phase.folder(), phase.day());
    return sort_inbox(phase, decisions, warnings);
}

} // namespace

std::vector<OpenProblem> open_problems_in(const Inbox& inbox) {
    std::vector<OpenProblem> open;
    for (const InboxItem& item : inbox.items) {
        for (const InboxProblem& problem : item.problems) {
            if (problem.is_open()) {
                open.push_back({problem.number, numbered_problem(problem), item.sender_name, !item.sender,
                                problem.can_be_taken, item.sender && item.sender->player,
                                problem.decided == Decided::queried, problem.where, problem.what.words,
                                problem.what.cause, problem.guess, problem.what.is_conditional,
                                problem.is_held_mail() ? held_text_of(item.submission.mail) : ""});
            }
        }
    }
    return open;
}

Filing file_orders(Workspace& workspace, const FilingRequest& request, const Job& job) {
    const auto others_out = workspace.keep_others_out();
    Filing filing;
    Diagnostics told_when_sorted;
    std::vector<Submission> submissions = submissions_among(request.papers, filing.fetching);
    if (request.fetch) {
        Turn turn(workspace, Need::mail, job);
        std::ranges::move(collect_mail(turn.order_phase(told_when_sorted), workspace.environment(), filing.fetching),
                          std::back_inserter(submissions));
    }
    Turn turn(workspace, Need::change, job, request.seen);
    const OrderPhase phase = turn.order_phase(told_when_sorted);
    filing.filed = file_submissions(phase, submissions, [&](const std::vector<Submission>& unfiled) {
        if (!request.settlements.numbered.empty()) {
            Decisions unsaved(phase.folder(), phase.day());
            settle(request.settlements, phase, unsaved, told_when_sorted, unfiled);
        }
    });
    return filing;
}

SortedOrders sort_orders(Workspace& workspace, const Settlements& settlements, const Seen& seen) {
    Turn turn(workspace, Need::change, {}, seen);
    Diagnostics warnings;
    const OrderPhase phase = turn.order_phase(warnings);
    Decisions decisions(phase.folder(), phase.day());
    const Inbox inbox = settle(settlements, phase, decisions, warnings);
    decisions.save();
    SortedOrders sorted{.echo = echo_of(inbox, phase),
                        .problems = open_problems_in(inbox),
                        .awaits_players = !players_not_heard_from(phase, inbox).empty(),
                        .warnings = warnings,
                        .day = phase.day(),
                        .silent = unheard_in(inbox, phase).silent};
    list_readings(inbox, phase.view(Audience::umpire()), sorted);
    return sorted;
}

MailReport mail_receipts(Workspace& workspace, const Path& out, MailRoute route, const Job& job) {
    Turn turn(workspace, Need::mail, job);
    Diagnostics told_when_sorted;
    const OrderPhase phase = turn.order_phase(told_when_sorted);
    return send_receipts(phase, inbox_of(phase, told_when_sorted), {workspace.environment(), out, route});
}

MailReport mail_queries(Workspace& workspace, const Path& out, MailRoute route, const Job& job) {
    Turn turn(workspace, Need::mail, job);
    Diagnostics told_when_sorted;
    const OrderPhase phase = turn.order_phase(told_when_sorted);
    return send_queries(phase, inbox_of(phase, told_when_sorted), {workspace.environment(), out, route});
}

MailReport mail_players(Workspace& workspace, const MailRequest& request, Diagnostics& warnings, const Job& job) {
    Turn turn(workspace, Need::mail, job);
    const OrderPhase phase = turn.order_phase(warnings);
    if (phase.players().empty()) {
        throw Failure(R"(the campaign has no players to write to. Add them to a side in campaign.xml: )"
                      R"(<player name="..." email="..." commands="..."/>)");
    }
    Sending sending{.environment = workspace.environment(),
                    .out = request.out,
                    .route = request.route,
                    .again = request.again,
                    .corrections = request.what == Mailing::corrections,
                    .deadline = request.deadline};
    for (const std::string& name : request.only) {
        sending.only.push_back(player_called(name, phase.players()).key);
    }
    if (request.what == Mailing::reminders) {
        return send_reminders(phase, inbox_of(phase, warnings), sending);
    }
    MailReport report = send_dispatches(phase, turn.history(), sending, job, warnings);
    if (request.route != MailRoute::test && request.only.empty()) {
        lift_embargo(workspace, phase.day() - 1);
    }
    return report;
}

std::optional<Instant> time_typed(Workspace& workspace, std::string_view text) {
    Diagnostics told_elsewhere;
    const Settings settings = Turn(workspace, Need::read).order_phase(told_elsewhere).settings();
    return parse_instant(text, settings.get(setting::mail_zone));
}

} // namespace vedette::app
