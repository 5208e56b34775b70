#include "limits/limits.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/mail_report.hpp"
#include "pipeline/cli/orders_prompt.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>

namespace vedette {
namespace {

std::string typed_in() {
    std::string bytes;
    for (std::array<char, 4096> block{}; std::cin.read(block.data(), block.size()).gcount() > 0;) {
        bytes.append(block.data(), static_cast<std::size_t>(std::cin.gcount()));
        if (bytes.size() > limit::mail_bytes) {
            throw Failure(fmt::format("Over {} MB was typed or piped in, which is the limit. Give a mailbox as a file.",
                                      limit::mail_bytes / limit::megabyte));
        }
    }
    return bytes;
}

app::FilingRequest papers_named(const Arguments& arguments) {
    app::FilingRequest request{.fetch = arguments.has("--imap")};
    for (const std::string& name : arguments.list("FILE")) {
        if (name == "-") {
            request.papers.emplace_back(app::Pasted{"typed.txt", typed_in()});
        } else {
            request.papers.emplace_back(Path(name));
        }
    }
    return request;
}

void show_filing(const std::vector<Filed>& results) {
    long known = 0;
    for (const Filed& filed : results) {
        if (filed.is_new) {
            remark("Filed " + filed.file);
        } else if (filed.source.line == 0) {
            remark(fmt::format("{} is already filed, as {}.", filed.source.file, filed.file));
        } else {
            ++known;
        }
    }
    if (known > 0) {
        remark(fmt::format("{} in the mailbox had been filed before.", count_of(known, "mail")));
    }
}

app::Settlements decisions_flagged(const Arguments& arguments) {
    if (arguments.has("--retype") != arguments.has("--with")) {
        throw WrongUsage("--retype and --with go together: --retype 2 --with \"4 corps move to E5\"");
    }
    if (arguments.has("--as") && !arguments.has("--take") && !arguments.has("--retype")) {
        throw WrongUsage("--as goes with --take or --retype.");
    }
    app::Settlements flagged;
    const std::string as = arguments.text("--as").value_or("");
    for (const auto& [flag, decided] :
         {std::pair("--take", Decided::taken), {"--ignore", Decided::ignored}, {"--query", Decided::queried}}) {
        for (const std::string& typed : split(join(arguments.list(flag), ","), ", ")) {
            const std::optional<int> number = parse_int(typed);
            if (!number) {
                throw WrongUsage(fmt::format("{} takes the numbers of problems, and \"{}\" is not one.", flag, typed));
            }
            flagged.emplace_back(*number, Decision{decided, decided == Decided::taken ? as : ""});
        }
    }
    if (const auto number = arguments.number("--retype")) {
        flagged.emplace_back(*number, Decision{Decided::retyped, as, *arguments.text("--with")});
    }
    return flagged;
}

void show_open_problems(const std::vector<app::OpenProblem>& problems, const Arguments& arguments) {
    for (const app::OpenProblem& problem : problems) {
        remark(problem.text + (problem.is_queried ? " (queried)" : ""));
    }
    const int first = problems.front().number;
    say(fmt::format("Next: settle {} with --take, --ignore, --query or --retype, as in",
                    count_in_words(std::ssize(problems), "problem")));
    say("    " + arguments.command_line("orders", fmt::format("--ignore {}", first)));
    say("    " + arguments.command_line("orders", fmt::format("--retype {} --with \"THE ORDER\"", first)));
}

bool post_queries(app::Workspace& workspace, const Arguments& arguments) {
    const bool smtp = arguments.has("--smtp");
    MailReport report =
        app::mail_queries(workspace, arguments.out(workspace.name()), smtp ? MailRoute::smtp : MailRoute::files);
    if (report.done.empty() && report.failures.empty()) {
        return true;
    }
    if (!smtp) {
        report.done.push_back(
            {fmt::format("Send that from {}, or run this again with --smtp.", report.folder.string())});
    }
    return show(report, arguments);
}

Exit run_orders(const Arguments& arguments) {
    const app::Settlements flagged = decisions_flagged(arguments);
    app::Workspace workspace = arguments.workspace();
    // From the first, or orders could be filed for a day that has been played while they were being typed.
    const auto others_out = workspace.keep_others_out();
    const app::Filing filing = app::file_orders(workspace, papers_named(arguments));
    show_filing(filing.filed);

    app::SortedOrders sorted = app::sort_orders(workspace, flagged);
    const bool at_terminal = ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
    if (flagged.empty() && (arguments.has("--ask") || at_terminal) &&
        !std::ranges::all_of(sorted.problems, &app::OpenProblem::is_queried)) {
        say(sorted.echo);
        sorted = settle_at_prompt(workspace, std::move(sorted));
    }
    say(sorted.echo);
    sorted.warnings.add(filing.fetching);
    remark(sorted.warnings, arguments);

    const bool queries_went = post_queries(workspace, arguments);
    if (!sorted.problems.empty()) {
        show_open_problems(sorted.problems, arguments);
        return Exit::failed;
    }
    say("Next: " + arguments.command_line("day") +
        (sorted.awaits_players ? ", or first " + arguments.command_line("send", "--remind") : ""));
    return queries_went && !sorted.warnings.has_errors() ? Exit::done : Exit::failed;
}

} // namespace

Command orders_command() {
    return {"orders",
            "File orders for the next day, show what was understood, and settle any problems",
            {"vedette orders my-campaign replies/*.eml", "vedette orders my-campaign --imap",
             "vedette orders my-campaign --take 1 --retype 2 --with \"4 corps move to E5\""},
            {folder_option(),
             {"FILE", Takes::list, "Texts, saved mails, mailboxes, or folders of them; - to type orders", "", true},
             {"--imap", Takes::nothing, "Fetch the players' mail from the mailbox that mail.imap names"},
             {"--take", Takes::list, "Take what these problems hold back", "NUMBER"},
             {"--ignore", Takes::list, "Treat these as not sent", "NUMBER"},
             {"--query", Takes::list, "Write a mail that asks their senders", "NUMBER"},
             {"--retype", Takes::number, "Put the words of --with in this one's place, as its sender's", "NUMBER"},
             {"--with", Takes::text, "The order that was meant", "TEXT"},
             {"--as", Takes::text, "The player, or \"umpire\", whom a stranger's mail is really from", "PLAYER"},
             {"--ask", Takes::nothing, "Ask about each problem, even when not at a terminal"},
             {"--smtp", Takes::nothing, "Send the queries, by the server that mail.smtp names"},
             out_option()},
            run_orders};
}

} // namespace vedette
