#include "pipeline/cli/orders_prompt.hpp"

#include "pipeline/cli/command.hpp"
#include "pipeline/stages/orders/echo.hpp"
#include "pipeline/stages/orders/settling.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <iostream>
#include <set>

namespace vedette {
namespace {

/// Empty at the end of the input.
std::string ask_umpire(std::string_view question) {
    std::cout.flush();
    std::cerr << question << ' ' << std::flush;
    std::string answer;
    std::getline(std::cin, answer);
    return std::string(trim(decode_text(answer).value_or("")));
}

/// Nothing if he leaves it for later.
std::optional<Decision> ask_decision(const InboxItem& item, const InboxProblem& problem) {
    const bool from_player = item.sender && item.sender->player;
    const std::string answer =
        fold(ask_umpire(fmt::format("{}[r]etype, [i]gnore, {}or Enter to leave it for later?",
                                    problem.can_be_taken ? "[t]ake, " : "", from_player ? "[q]uery him, " : "")));
    const auto is = [&](std::string_view word) { return word.starts_with(answer); };
    if (answer.empty()) {
        return std::nullopt;
    }
    if (is("ignore") || is("query")) {
        return Decision{is("ignore") ? Decided::ignored : Decided::queried};
    }
    if (!is("take") && !is("retype")) {
        throw Failure("answer with one of the letters in brackets.");
    }
    Decision decision{is("take") ? Decided::taken : Decided::retyped};
    decision.as = item.sender ? "" : ask_umpire("Whose is it? A player's name, or \"umpire\":");
    decision.text = is("retype") ? ask_umpire("What should it say?") : "";
    return decision;
}

void ask_about(const InboxItem& item, const InboxProblem& problem, const Inbox& post, const OrderPhase& phase,
               Decisions& decisions) {
    remark(fmt::format("\nFrom {}, {}", item.sender_name, numbered_problem(problem)));
    for (;;) {
        try {
            if (const auto decision = ask_decision(item, problem)) {
                settle(problem.number, *decision, post, phase, decisions);
            }
            break;
        } catch (const Failure& failure) {
            remark(fmt::format("That will not do: {}", failure.what()));
        }
    }
    decisions.save();
}

} // namespace

void settle_at_prompt(const OrderPhase& phase, Decisions& decisions) {
    std::set<int> asked;
    // A mail that is taken may have problems of its own, so the post is sorted afresh after each answer.
    for (bool more = true; more && std::cin;) {
        Diagnostics shown_later;
        const Inbox post = sort_inbox(phase, decisions, shown_later);
        more = false;
        for (const InboxItem& item : post.items) {
            for (const InboxProblem& problem : item.problems) {
                if (!more && problem.is_open() && problem.decided == Decided::open &&
                    asked.insert(problem.number).second) {
                    ask_about(item, problem, post, phase, decisions);
                    more = true;
                }
            }
        }
    }
}

} // namespace vedette
