#include "pipeline/stages/orders/echo.hpp"

#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/model/kept_orders.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace vedette {
namespace {

constexpr std::size_t most_passed_over = 12;

struct Replaced {
    std::set<const Instruction*> orders;
    std::set<const SideCall*> side_calls;
};

std::string echo_of_reading(const Reading& reading, std::string_view prefix, const Replaced& replaced,
                            const View& view) {
    std::string text;
    for (const Instruction& each : reading.instructions) {
        text += fmt::format("  {}{}: {}{}\n", prefix, view.name_of(each.piece), describe_instruction(each, view),
                            replaced.orders.contains(&each) ? " (replaced by a later order)" : "");
    }
    for (const SideCall& each : reading.side_calls) {
        text += fmt::format("  {}{}{}\n", prefix, side_call_text(each, view, &Map::reference),
                            replaced.side_calls.contains(&each) ? " (replaced by another order)" : "");
    }
    for (const Requisition& requisition : reading.requisitions) {
        text += fmt::format("  {}Send {}\n", prefix, describe_requisition(requisition, view));
    }
    for (const Letter& letter : reading.letters) {
        text += fmt::format("  {}Letter to {}: \"{}\"\n", prefix, view.player(letter.to)->name, letter.text);
    }
    for (const Remark& note : reading.notes) {
        text += fmt::format("  Note: {}\n", note.text);
    }
    for (const Remark& words :
         std::span(reading.passed_over).first(std::min(most_passed_over, reading.passed_over.size()))) {
        text += fmt::format("  Passed over: \"{}\"\n", words.text);
    }
    if (reading.passed_over.size() > most_passed_over) {
        text += fmt::format("  Passed over: {} more.\n", reading.passed_over.size() - most_passed_over);
    }
    return text;
}

std::string_view state_of(const InboxProblem& problem) {
    if (problem.answered) {
        return "answered by later orders";
    }
    if (problem.decided == Decided::reminded) {
        return problem.has_order_too ? "kept as a reminder, with the order above" : "kept as a reminder, with no order";
    }
    return problem.decided == Decided::open ? "to be settled" : name_of(problem.decided);
}

std::string echo_of_item(const InboxItem& item, const Replaced& replaced, const View& view) {
    std::string text = fmt::format("\nFrom {} ({})\n", item.sender_name, item.submission.where.file);
    if (!item.set_aside.empty()) {
        return text + "  " + item.set_aside + "\n";
    }
    text += echo_of_reading(item.reading, "", replaced, view);
    for (const InboxProblem& problem : item.problems) {
        const std::string what = problem.is_held_mail() ? "held" : fmt::format("\"{}\"", shortened(problem.what.words));
        text += fmt::format("  Problem {}, {}: {}\n", problem.number, state_of(problem), what);
        if (problem.is_open() && problem.guess) {
            text += fmt::format("   {}\n", with_guess("", problem.guess));
        }
        if (problem.is_held_mail() && problem.is_open()) {
            text += echo_of_reading(item.held, "If taken, ", replaced, view);
        }
    }
    return text;
}

/// Their orders are not shown, for the umpire may be playing against them.
std::string echo_of_stand_ins(const std::vector<Audience>& audiences, const View& view) {
    std::vector<std::string> names;
    names.reserve(audiences.size());
    for (const Audience& each : audiences) {
        names.push_back(each.player ? view.player(*each.player)->name
                                    : fmt::format("the {} side", view.theatre->side(each.side.value()).name));
    }
    return names.empty() ? "" : fmt::format("A stand-in will give orders for {}.\n", list_of(names));
}

} // namespace

std::set<const Instruction*> orders_replaced_in(const Inbox& inbox) {
    std::set<const Instruction*> replaced;
    std::map<std::pair<std::optional<PlayerKey>, PieceKey>, std::vector<const Instruction*>> given;
    for (const InboxItem& item : inbox.items) {
        for (const Instruction& each : item.reading.instructions) {
            std::vector<const Instruction*>& before = given[{each.from, each.piece}];
            std::ranges::copy_if(before, std::inserter(replaced, replaced.end()),
                                 [&](const Instruction* earlier) { return supersedes(each, *earlier); });
            std::erase_if(before, [&](const Instruction* earlier) { return replaced.contains(earlier); });
            before.push_back(&each);
        }
    }
    return replaced;
}

std::set<const SideCall*> side_calls_replaced_in(const Inbox& inbox, const std::optional<Audience>& sender) {
    std::set<const SideCall*> replaced;
    std::vector<const SideCall*> standing;
    for (const InboxItem& item : inbox.items) {
        for (const SideCall& call :
             !sender || item.sender == sender ? std::span(item.reading.side_calls) : std::span<const SideCall>()) {
            std::ranges::copy_if(standing, std::inserter(replaced, replaced.end()),
                                 [&](const SideCall* earlier) { return call.supersedes(earlier->what); });
            std::erase_if(standing, [&](const SideCall* earlier) { return replaced.contains(earlier); });
            if (std::ranges::any_of(standing,
                                    [&](const SideCall* umpires) { return are_rivals(call.what, umpires->what); })) {
                replaced.insert(&call);
            } else if (!call.cancels) {
                standing.push_back(&call);
            }
        }
    }
    return replaced;
}

Unheard unheard_in(const Inbox& inbox, const OrderPhase& phase) {
    std::vector<std::string> silent;
    std::vector<std::string> in_doubt;
    for (const Player& player : players_not_heard_from(phase, inbox)) {
        const bool wrote = std::ranges::any_of(inbox.items, [&](const InboxItem& item) {
            return item.sender == Audience::of(player) && item.set_aside.empty();
        });
        (wrote ? in_doubt : silent).push_back(player.name);
    }
    return {std::move(silent), std::move(in_doubt)};
}

std::string echo_of(const Inbox& inbox, const OrderPhase& phase) {
    const View view = phase.view(Audience::umpire());
    std::string text = fmt::format("Orders for {} {}, {}\n", turn_word(*view.theatre), phase.day(),
                                   long_date(view.theatre->date_of(phase.day())));
    const Replaced replaced{orders_replaced_in(inbox), side_calls_replaced_in(inbox)};
    for (const InboxItem& item : inbox.items) {
        text += echo_of_item(item, replaced, view);
    }
    const std::vector<Audience> stood_in_for = phase.stood_in_for(inbox.orders());
    const auto [silent, in_doubt] = unheard_in(inbox, phase);
    text += "\n";
    text += in_doubt.empty() ? "" : fmt::format("No orders taken yet from {}.\n", list_of(in_doubt, "or"));
    text += silent.empty() ? "" : fmt::format("Nothing has come from {}.\n", list_of(silent, "or"));
    if (silent.empty() && in_doubt.empty() && !view.players.empty()) {
        text += "Every player has sent orders.\n";
    } else if (view.players.empty() && stood_in_for.empty()) {
        text += "The campaign has no players, so all orders are yours.\n";
    }
    return text + echo_of_stand_ins(stood_in_for, view);
}

std::string numbered_problem(const InboxProblem& problem) {
    const std::string text = fmt::format("problem {}: {}{}", problem.number, problem.text(),
                                         problem.decided == Decided::queried ? " (queried)" : "");
    return to_string({problem.where, with_guess(text, problem.guess)});
}

} // namespace vedette
