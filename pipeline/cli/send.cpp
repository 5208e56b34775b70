#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/mail_report.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/journal/lock.hpp"
#include "pipeline/stages/orders/settling.hpp"
#include "pipeline/stages/send/mails.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

Sending sending_asked_for(const Arguments& arguments, const OrderPhase& phase) {
    if (arguments.has("--remind") && (arguments.has("--corrections") || arguments.has("--deadline"))) {
        throw WrongUsage("--remind goes with neither --corrections nor --deadline.");
    }
    Sending sending{
        .out = arguments.out(), .again = arguments.has("--again"), .corrections = arguments.has("--corrections")};
    sending.route = arguments.has("--test") ? Route::test : (arguments.has("--smtp") ? Route::smtp : Route::files);
    for (const std::string& name : arguments.list("--to")) {
        sending.only.push_back(player_called(name, phase).key);
    }
    if (const auto typed = arguments.text("--deadline")) {
        sending.deadline = parse_instant(*typed, phase.settings().get(setting::mail_zone));
        if (!sending.deadline || *sending.deadline <= now()) {
            throw WrongUsage("--deadline must be a time to come, written like \"2027-01-31 22:00\".");
        }
    }
    return sending;
}

Exit run_send(const Arguments& arguments) {
    Diagnostics diagnostics;
    const FolderLock lock(arguments.folder());
    const OrderPhase phase = OrderPhase::open(arguments.folder(), diagnostics);
    if (phase.players().empty()) {
        throw Failure(R"(the campaign has no players to write to. Add them to a side in campaign.xml: )"
                      R"(<player name="..." email="..." commands="..."/>)");
    }
    const Sending sending = sending_asked_for(arguments, phase);
    Decisions decisions(phase.folder(), phase.day());
    const MailReport report = arguments.has("--remind")
                                  ? send_reminders(phase, sort_inbox(phase, decisions, diagnostics), sending)
                                  : send_dispatches(phase, sending, diagnostics);
    remark(diagnostics);
    if (!show(report)) {
        remark("Next: mend that, and run this again. Nobody will get the same mail twice.");
        return Exit::failed;
    }
    if (report.done.empty()) {
        say("Nobody needs a mail.");
    } else if (sending.route == Route::test) {
        say(fmt::format("The test mails are in {}. No player has been written to.", report.folder.string()));
        say("Next: " + arguments.command_line("send", "--smtp"));
        return Exit::done;
    } else if (sending.route == Route::files) {
        say(fmt::format("Nothing has been sent. The mails are in {}.", report.folder.string()));
        say("Next: open each in your mail program and send it, or run this again with --smtp.");
        return Exit::done;
    }
    say("Next, when the replies have come: " + arguments.command_line("orders", "FILE..."));
    return Exit::done;
}

} // namespace

bool show(const MailReport& report) {
    std::ranges::for_each(report.done, say);
    for (const std::string& warning : report.warnings) {
        remark("warning: " + warning);
    }
    for (const std::string& failure : report.failures) {
        remark(failure);
    }
    return report.failures.empty();
}

Command send_command() {
    return {"send",
            "Write each player's dispatch as a mail, and send it if told to",
            {"vedette send my-campaign", "vedette send my-campaign --smtp", "vedette send my-campaign --remind --smtp"},
            {folder_option(),
             {"--smtp", Takes::nothing, "Send the mails, by the server that mail.smtp names"},
             {"--test", Takes::nothing, "Send every mail to the umpire instead of its player"},
             {"--remind", Takes::nothing, "Remind those who have sent no orders"},
             {"--corrections", Takes::nothing, "Write only to those whose dispatch has changed since they had it"},
             {"--again", Takes::nothing, "Write even to those who have had the mail"},
             {"--to", Takes::list, "Write only to these players", "PLAYER"},
             {"--deadline", Takes::text, "When orders are due, such as \"2027-01-31 22:00\"", "TIME"},
             out_option()},
            run_send};
}

} // namespace vedette
