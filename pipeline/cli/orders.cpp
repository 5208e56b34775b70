#include "limits/limits.hpp"
#include "pipeline/app/json.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/mail_report.hpp"
#include "pipeline/cli/orders_prompt.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <utility>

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

app::FilingRequest papers_named(const Arguments& arguments, const Settlements& flagged) {
    app::FilingRequest request{.fetch = arguments.has("--imap"), .settlements = flagged};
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

int problem_number(std::string_view flag, const std::string& typed) {
    const std::optional<int> number = parse_int(typed);
    if (!number) {
        throw WrongUsage(fmt::format("{} takes the numbers of problems, and \"{}\" is not one.", flag, typed));
    }
    return *number;
}

/// A guess, or a retyping, must not be lost to another decision in the same command.
void check_no_clash(const Settlements& flagged) {
    std::map<int, const Decision*> first;
    for (const auto& [number, decision] : flagged.numbered) {
        const Decision& other = *first.emplace(number, &decision).first->second;
        const bool one_accepts = (other.decided == Decided::accepted) != (decision.decided == Decided::accepted);
        if (one_accepts || (other.decided == Decided::retyped && other.text != decision.text)) {
            throw WrongUsage(fmt::format("Problem {} is settled in two ways. Choose one.", number));
        }
    }
}

Settlements decisions_flagged(const Arguments& arguments) {
    const std::vector<std::string> retyped = arguments.list("--retype");
    const std::vector<std::string> texts = arguments.list("--with");
    if (retyped.size() != texts.size()) {
        throw WrongUsage("--retype and --with go together: --retype 2 --with \"4 corps move to E5\"");
    }
    if (arguments.has("--as") && !arguments.has("--take") && !arguments.has("--retype")) {
        throw WrongUsage("--as goes with --take or --retype.");
    }
    Settlements flagged;
    const std::string as = arguments.text("--as").value_or("");
    for (const auto& [flag, decided] : {std::pair("--accept", Decided::accepted),
                                        {"--take", Decided::taken},
                                        {"--ignore", Decided::ignored},
                                        {"--query", Decided::queried}}) {
        for (const std::string& typed : split(join(arguments.list(flag), ","), ", ")) {
            if (decided == Decided::accepted && fold(typed) == "all") {
                flagged.accept_all = true;
            } else {
                flagged.numbered.emplace_back(problem_number(flag, typed),
                                              Decision{decided, decided == Decided::taken ? as : ""});
            }
        }
    }
    for (std::size_t index = 0; index < retyped.size(); ++index) {
        flagged.numbered.emplace_back(problem_number("--retype", retyped[index]),
                                      Decision{Decided::retyped, as, texts[index]});
    }
    check_no_clash(flagged);
    // They come last, so that each keeps the order that its problem has been given.
    for (const std::string& typed : split(join(arguments.list("--remind"), ","), ", ")) {
        const int number = problem_number("--remind", typed);
        if (std::ranges::any_of(flagged.numbered, [&](const auto& other) {
                return other.first == number &&
                       (other.second.decided == Decided::ignored || other.second.decided == Decided::queried);
            })) {
            throw WrongUsage(fmt::format("Problem {} is settled in two ways. Choose one.", number));
        }
        flagged.numbered.emplace_back(number, Decision{Decided::reminded});
    }
    return flagged;
}

void show_what_all_leaves(const std::vector<app::OpenProblem>& problems) {
    for (const app::OpenProblem& problem : problems) {
        const char* why = problem.words.empty() ? "it is a whole mail that is held" : "it has no guess";
        remark(fmt::format("Problem {} is left open by --accept all, since {}.", problem.number,
                           problem.guess ? "its sender has been queried" : why));
    }
}

/// One command that would settle them all. It names the guesses, since "all" would take any that came later, unseen.
void advise_on(const std::vector<app::OpenProblem>& problems, const Arguments& arguments) {
    std::vector<std::string> guessed;
    std::vector<std::string> held;
    std::vector<std::string> conditional;
    std::string flags;
    for (const app::OpenProblem& problem : problems) {
        if (problem.is_conditional) {
            conditional.push_back(std::to_string(problem.number));
        }
        if (problem.guess || problem.words.empty()) {
            (problem.guess ? guessed : held).push_back(std::to_string(problem.number));
        } else {
            flags += fmt::format(" --retype {} --with \"THE ORDER\"", problem.number);
        }
    }
    flags = (guessed.empty() ? "" : " --accept " + join(guessed, ",")) + flags +
            (held.empty() ? "" : " --ignore " + join(held, ","));
    say(fmt::format("Next: settle {} with {}--take, --ignore, --query or --retype, as in",
                    count_in_words(std::ssize(problems), "problem"), guessed.empty() ? "" : "--accept, "));
    say("    " + arguments.command_line("orders", trim(flags)));
    if (!conditional.empty()) {
        say(fmt::format(
            "To be reminded of a condition each night, give --remind {}, alone or with --accept or --retype.",
            join(conditional, ",")));
    }
}

/// False if any failed. With --json, standard output is kept for that.
bool show_mails(MailReport report, const Arguments& arguments) {
    if (!report.files.empty()) {
        report.done.push_back({fmt::format("Send {} from {}, or run this again with --smtp.",
                                           report.files.size() == 1 ? "that" : "those", report.folder.string())});
    }
    if (arguments.has("--json")) {
        for (const ReportLine& line : std::exchange(report.done, {})) {
            remark(words_of(line, arguments));
        }
    }
    return show(report, arguments);
}

bool post_answers(app::Workspace& workspace, const Arguments& arguments) {
    const Path out = arguments.out(workspace.name());
    const MailRoute route = arguments.has("--smtp") ? MailRoute::smtp : MailRoute::files;
    MailReport queries = app::mail_queries(workspace, out, route);
    const bool queries_went =
        (queries.done.empty() && queries.failures.empty()) || show_mails(std::move(queries), arguments);
    return (!arguments.has("--receipts") || show_mails(app::mail_receipts(workspace, out, route), arguments)) &&
           queries_went;
}

Exit run_orders(const Arguments& arguments) {
    const Settlements flagged = decisions_flagged(arguments);
    const bool as_json = arguments.has("--json");
    if (as_json && arguments.has("--ask")) {
        throw WrongUsage("--ask does not go with --json.");
    }
    app::Workspace workspace = arguments.workspace();
    // From the first, or orders could be filed for a day that has been played while they were being typed.
    const auto others_out = workspace.keep_others_out();
    const app::Filing filing = app::file_orders(workspace, papers_named(arguments, flagged));
    show_filing(filing.filed);

    app::SortedOrders sorted = app::sort_orders(workspace, flagged);
    const bool at_terminal = ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
    if (flagged.empty() && !as_json && (arguments.has("--ask") || at_terminal) &&
        !std::ranges::all_of(sorted.problems, &app::OpenProblem::is_queried)) {
        say(sorted.echo);
        sorted = settle_at_prompt(workspace, std::move(sorted));
    }
    say(as_json ? app::json_of(sorted) : sorted.echo);
    sorted.warnings.add(filing.fetching);
    remark(sorted.warnings, arguments);

    const bool mails_went = post_answers(workspace, arguments);
    for (const app::OpenProblem& problem : sorted.problems) {
        remark(problem.text);
    }
    if (flagged.accept_all) {
        show_what_all_leaves(sorted.problems);
    }
    if (!as_json && !sorted.problems.empty()) {
        advise_on(sorted.problems, arguments);
    } else if (!as_json) {
        say("Next: " + arguments.command_line("day") +
            (sorted.awaits_players ? ", or first " + arguments.command_line("send", "--remind") : ""));
    }
    return sorted.problems.empty() && mails_went && !sorted.warnings.has_errors() ? Exit::done : Exit::failed;
}

} // namespace

Command orders_command() {
    return {
        "orders",
        "File orders for the next day, show what was understood, and settle any problems",
        {"vedette orders my-campaign replies/*.eml", "vedette orders my-campaign --imap --receipts --smtp",
         "vedette orders my-campaign --accept 1,3 --retype 2 --with \"4 corps move to E5\""},
        {folder_option(),
         {"FILE", Takes::list, "Texts, saved mails, mailboxes, or folders of them; - to type orders", "", true},
         {"--imap", Takes::nothing, "Fetch the players' mail from the mailbox that mail.imap names"},
         {"--accept", Takes::list, "Take Vedette's guess at these problems, or at all that have one", "NUMBER"},
         {"--take", Takes::list, "Take what these problems hold back", "NUMBER"},
         {"--ignore", Takes::list, "Treat these as not sent", "NUMBER"},
         {"--remind", Takes::list, "Keep the words of these as reminders, which you are shown each night", "NUMBER"},
         {"--query", Takes::list, "Write a mail that asks their senders", "NUMBER"},
         {"--retype", Takes::list, "Put the words of --with in this one's place, as its sender's; may be repeated",
          "NUMBER"},
         {"--with", Takes::list, "The order that was meant", "TEXT"},
         {"--as", Takes::text, "The player, or \"umpire\", whom a stranger's mail is really from", "PLAYER"},
         {"--ask", Takes::nothing, "Ask about each problem, even when not at a terminal"},
         {"--receipts", Takes::nothing, "Write each sender a mail that says how his orders were read"},
         {"--json", Takes::nothing, "Print what was read as JSON"},
         {"--smtp", Takes::nothing, "Send the queries and receipts, by the server that mail.smtp names"},
         out_option()},
        run_orders};
}

} // namespace vedette
