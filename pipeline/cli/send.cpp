#include "pipeline/app/post.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/mail_report.hpp"
#include "pipeline/cli/remedies.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

app::MailRequest mail_asked_for(const Arguments& arguments, app::Workspace& workspace) {
    if (arguments.has("--remind") && (arguments.has("--corrections") || arguments.has("--deadline"))) {
        throw WrongUsage("--remind goes with neither --corrections nor --deadline.");
    }
    app::MailRequest request{
        .out = arguments.out(workspace.name()), .only = arguments.list("--to"), .again = arguments.has("--again")};
    if (arguments.has("--remind") || arguments.has("--corrections")) {
        request.what = arguments.has("--remind") ? app::Mailing::reminders : app::Mailing::corrections;
    }
    if (arguments.has("--test") || arguments.has("--smtp")) {
        request.route = arguments.has("--test") ? MailRoute::test : MailRoute::smtp;
    }
    if (const auto typed = arguments.text("--deadline")) {
        request.deadline = app::time_typed(workspace, *typed);
        if (!request.deadline || *request.deadline <= workspace.environment().now()) {
            throw WrongUsage("--deadline must be a time to come, written like \"2027-01-31 22:00\".");
        }
    }
    return request;
}

Exit run_send(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const app::MailRequest request = mail_asked_for(arguments, workspace);
    Diagnostics warnings;
    const MailReport report = app::mail_players(workspace, request, warnings, terminal_job());
    remark(warnings, arguments);
    if (!show(report, arguments)) {
        remark("Next: mend that, and run this again. Nobody will get the same mail twice.");
        return Exit::failed;
    }
    if (report.done.empty()) {
        say("Nobody needs a mail.");
    } else if (request.route == MailRoute::test) {
        say(fmt::format("The test mails are in {}. No player has been written to.", report.folder.string()));
        say("Next: " + arguments.command_line("send", "--smtp"));
        return Exit::done;
    } else if (request.route == MailRoute::files) {
        say(fmt::format("Nothing has been sent. The mails are in {}.", report.folder.string()));
        say("Next: open each in your mail program and send it, or run this again with --smtp.");
        return Exit::done;
    }
    say("Next, when the replies have come: " + arguments.command_line("orders", "FILE..."));
    return Exit::done;
}

} // namespace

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
