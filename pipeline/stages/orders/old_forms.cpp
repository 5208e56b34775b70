#include "pipeline/stages/orders/old_forms.hpp"

#include "pipeline/formats/mail/own_text.hpp"
#include "pipeline/stages/orders/sent.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace vedette {

std::vector<std::string> form_lines_sent(const OrderPhase& phase, const View& view, int day) {
    if (!view.audience.player) {
        return {};
    }
    const SentRecord record(phase.folder(), day);
    std::vector<std::vector<std::string>> forms;
    std::vector<std::string> lines;
    for (const MailKind kind : {MailKind::dispatch, MailKind::reminder, MailKind::query}) {
        for (const SentMail& sent : record.mails_to(*view.audience.player, kind)) {
            if (!contains(forms, sent.form)) {
                forms.push_back(sent.form);
                std::ranges::copy(sent.form, std::back_inserter(lines));
            }
        }
    }
    return lines.empty() && day == phase.day() ? order_form(view, day) : lines;
}

std::vector<ReturnedForm> order_forms_in(std::string_view text) {
    constexpr std::size_t most = 20;
    const std::vector<std::string> lines = lines_of(text);
    std::vector<ReturnedForm> forms;
    for (int passed = 0; forms.size() < most; passed = forms.back().last_line) {
        std::optional<ReturnedForm> form =
            find_order_form(join(std::span(lines).subspan(static_cast<std::size_t>(passed)), "\n"));
        if (!form) {
            break;
        }
        form->first_line += passed;
        form->last_line += passed;
        forms.push_back(std::move(*form));
    }
    return forms;
}

std::vector<std::string> entries_edited(const ReturnedForm& form, const std::vector<std::string>& as_sent) {
    const std::string returned = bare_letters(join(form.entries, " ") + " " + std::string(end_of_form));
    return bare_letters(join(as_sent, " ")).find(returned) != std::string::npos ? std::vector<std::string>{}
                                                                                : entries_changed(form, as_sent);
}

void set_old_orders_aside(Reading& reading, const std::vector<ReturnedForm>& forms, bool is_quoted,
                          const std::vector<std::string>& old_lines, const std::vector<Instruction>& earlier,
                          const View& view) {
    const std::vector<Instruction> old = read_orders(join(old_lines, "\n\n"), view).instructions;
    const auto is_old = [&](const Instruction& each) {
        return std::ranges::any_of(forms, [&](const ReturnedForm& form) { return form.has_line(each.where.line); }) &&
               std::ranges::any_of(
                   old, [&](const Instruction& sent) { return sent.piece == each.piece && sent.order == each.order; });
    };
    std::set<PieceKey> ordered_here;
    for (const Instruction& each : reading.instructions) {
        if (!is_old(each)) {
            ordered_here.insert(each.piece);
        }
    }
    for (const OrderProblem& problem : reading.problems) {
        ordered_here.insert(problem.pieces.begin(), problem.pieces.end());
        for (const Instruction& each : problem.guess) {
            ordered_here.insert(each.piece);
        }
    }
    std::map<PieceKey, const Order*> before;
    for (const Instruction& each : earlier) {
        before[each.piece] = &each.order;
    }
    for (Instruction& each : std::exchange(reading.instructions, {})) {
        const bool undoes = before.contains(each.piece) && *before.at(each.piece) != each.order;
        if (!is_old(each) || !(undoes || ordered_here.contains(each.piece))) {
            reading.instructions.push_back(std::move(each));
        } else if (is_quoted || ordered_here.contains(each.piece)) {
            reading.notes.push_back(
                {each.where.line,
                 fmt::format("The order form's old line for {} is not taken, since there are newer words for it.",
                             view.name_of(each.piece))});
        } else {
            reading.problems.push_back({.line = each.where.line,
                                        .words = each.words,
                                        .cause = "this line of the order form is unchanged, and would undo an order "
                                                 "that has been given since. Is that meant?",
                                        .pieces = {each.piece},
                                        .guess = {each}});
        }
    }
}

} // namespace vedette
