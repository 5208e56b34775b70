#include "limits/limits.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/mail_report.hpp"
#include "pipeline/cli/orders_prompt.hpp"
#include "pipeline/journal/lock.hpp"
#include "pipeline/stages/orders/echo.hpp"
#include "pipeline/stages/orders/filing.hpp"
#include "pipeline/stages/orders/settling.hpp"
#include "pipeline/stages/send/collecting.hpp"
#include "pipeline/stages/send/mails.hpp"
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

std::vector<Submission> submissions_named(const std::vector<std::string>& names) {
    std::vector<Submission> submissions;
    const auto add = [&](const std::string& name, std::string bytes) {
        std::ranges::move(submissions_in(name, std::move(bytes)), std::back_inserter(submissions));
    };
    for (const std::string& name : names) {
        if (name == "-") {
            add("typed.txt", typed_in());
        } else if (!std::filesystem::is_directory(name)) {
            add(name, read_file(name));
        } else {
            for (const std::string& inner : names_in(name)) {
                if (const Path file = Path(name) / inner; is_orders_file(inner)) {
                    add(file.string(), read_file(file));
                }
            }
        }
    }
    Diagnostics unreadable;
    for (const Submission& submission : submissions) {
        if (!submission.fault.empty() && submission.where.line == 0) {
            unreadable.error(submission.where, submission.fault);
        }
    }
    unreadable.stop_on_errors();
    return submissions;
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

std::vector<std::pair<int, Decision>> decisions_flagged(const Arguments& arguments) {
    if (arguments.has("--retype") != arguments.has("--with")) {
        throw WrongUsage("--retype and --with go together: --retype 2 --with \"4 corps move to E5\"");
    }
    if (arguments.has("--as") && !arguments.has("--take") && !arguments.has("--retype")) {
        throw WrongUsage("--as goes with --take or --retype.");
    }
    std::vector<std::pair<int, Decision>> flagged;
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

/// False if there are none.
bool show_open_problems(const Inbox& post, const Arguments& arguments) {
    std::vector<int> numbers;
    for (const InboxItem& item : post.items) {
        for (const InboxProblem& problem : item.problems) {
            if (problem.is_open()) {
                remark(numbered_problem(problem) + (problem.decided == Decided::queried ? " (queried)" : ""));
                numbers.push_back(problem.number);
            }
        }
    }
    if (!numbers.empty()) {
        const int first = numbers.front();
        say(fmt::format("Next: settle {} with --take, --ignore, --query or --retype, as in",
                        count_in_words(std::ssize(numbers), "problem")));
        say("    " + arguments.command_line("orders", fmt::format("--ignore {}", first)));
        say("    " + arguments.command_line("orders", fmt::format("--retype {} --with \"THE ORDER\"", first)));
    }
    return !numbers.empty();
}

bool post_queries(const OrderPhase& phase, const Inbox& post, const Arguments& arguments) {
    const bool smtp = arguments.has("--smtp");
    MailReport report = send_queries(phase, post, {arguments.out(), smtp ? Route::smtp : Route::files});
    if (report.done.empty() && report.failures.empty()) {
        return true;
    }
    if (!smtp) {
        report.done.push_back(fmt::format("Send that from {}, or run this again with --smtp.", report.folder.string()));
    }
    return show(report);
}

Exit run_orders(const Arguments& arguments) {
    const auto flagged = decisions_flagged(arguments);
    Diagnostics diagnostics;
    // Held from the first, or orders could be filed for a day that has been played meanwhile.
    const FolderLock lock(arguments.folder());
    const OrderPhase phase = OrderPhase::open(arguments.folder(), diagnostics);
    std::vector<Submission> submissions = submissions_named(arguments.list("FILE"));
    if (arguments.has("--imap")) {
        std::ranges::move(collect_mail(phase, diagnostics), std::back_inserter(submissions));
    }
    show_filing(file_submissions(phase, submissions));

    Decisions decisions(phase.folder(), phase.day());
    Inbox post = sort_inbox(phase, decisions, diagnostics);
    decisions.save();
    for (const auto& [number, decision] : flagged) {
        settle(number, decision, post, phase, decisions);
    }
    const bool at_terminal = ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
    if (flagged.empty() && (arguments.has("--ask") || at_terminal) && post.has_unseen_problem()) {
        say(echo_of(post, phase));
        settle_at_prompt(phase, decisions);
    }
    post = sort_inbox(phase, decisions, diagnostics);
    decisions.save();

    say(echo_of(post, phase));
    remark(diagnostics);
    const bool queries_went = post_queries(phase, post, arguments);
    if (show_open_problems(post, arguments)) {
        return Exit::failed;
    }
    const bool waiting = !players_not_heard_from(phase, post).empty();
    say("Next: " + arguments.command_line("day") +
        (waiting ? ", or first " + arguments.command_line("send", "--remind") : ""));
    return queries_went && !diagnostics.has_errors() ? Exit::done : Exit::failed;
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
