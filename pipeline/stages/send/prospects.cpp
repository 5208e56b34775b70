#include "pipeline/stages/send/prospects.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/model/kept_orders.hpp"
#include "pipeline/reports/dispatch/proviso_forecast.hpp"
#include "pipeline/reports/words/order_words.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

StandingOrders orders_standing(const Inbox& inbox, const Audience& sender) {
    StandingOrders standing;
    for (const InboxItem& item : inbox.items) {
        if (item.sender != sender) {
            continue;
        }
        for (const Instruction& each : item.reading.instructions) {
            std::vector<const Instruction*>& given = standing[each.piece];
            std::erase_if(given, [&](const Instruction* earlier) { return supersedes(each, *earlier); });
            given.push_back(&each);
        }
    }
    return standing;
}

MarchForecast prospect_of(const Instruction& instruction, const StandingOrders& standing, const View& view,
                          const Ways& ways) {
    const std::vector<const Instruction*>& given = standing.at(instruction.piece);
    const Piece* piece = view.piece(instruction.piece);
    const bool is_out_of_range = piece != nullptr && piece->at && headquarters_out_of_range(view, *piece) != nullptr;
    if (!instruction.is_plain() || instruction.for_day > 0) {
        if (is_out_of_range) {
            return {view.settings.get(setting::couriers)
                        ? "It is far from its headquarters, so this will go by courier."
                        : "It is too far from its headquarters for this to reach it."};
        }
        if (instruction.proviso && !instruction.detaching && instruction.for_day == 0) {
            return {proviso_forecast(view, instruction.piece, *instruction.proviso)};
        }
        return {instruction.for_day > 0 && !instruction.cancels_day ? "It will be kept until that day." : ""};
    }
    const Proviso* wait = piece != nullptr ? piece->proviso_for(Occasion::setting_out) : nullptr;
    bool is_changed = false;
    for (const Instruction* other : given) {
        const bool is_of_waiting =
            other->proviso && !other->detaching && occasion_of(other->proviso->kind) == Occasion::setting_out;
        wait = is_of_waiting && other->for_day == 0 ? &*other->proviso : wait;
        is_changed = is_changed || (other->for_day == 0 && (is_of_waiting || other->detaching));
    }
    if (is_out_of_range || (wait == nullptr && !is_changed)) {
        return march_forecast(view, ways, instruction.piece, instruction.order);
    }
    const bool waits = wait != nullptr && !wait->lifted && (wait->awaited || wait->day > view.clock.day_to_play());
    return {waits ? fmt::format("It is first to {}.", order_in_words(view, *wait)) : ""};
}

std::string receipt_words_for(const InboxProblem& problem) {
    if (problem.is_held_mail()) {
        return problem.is_open()
                   ? "Your mail is held, and nothing in it counts yet, because " + problem.text()
                   : fmt::format("Your mail was held, and {}.",
                                 problem.answered ? "your later orders have taken its place"
                                                  : fmt::format("the umpire has {} it", name_of(problem.decided)));
    }
    if (problem.is_open()) {
        return with_guess("Not understood, and so not obeyed: " + problem.text(), problem.guess);
    }
    if (problem.decided == Decided::reminded) {
        return fmt::format("The umpire has noted this, and will be reminded of it each night: \"{}\". {}",
                           shortened(problem.what.words),
                           problem.has_order_too ? "Its order is as is shown above." : "It gives no order by itself.");
    }
    const bool gave_order = problem.decided != Decided::ignored && problem.guess != guess_of_talk;
    return fmt::format("Not understood at first: \"{}\". {}", shortened(problem.what.words),
                       problem.answered                                    ? "Your later orders have settled it."
                       : gave_order || problem.decided == Decided::retyped ? "The umpire has read it as is shown above."
                                                                           : "The umpire has taken it as no order.");
}

std::string outside_quotes(std::string_view text, const Parlance& parlance) {
    const std::size_t first = std::min(text.find('"'), text.size());
    const std::size_t end = first < text.size() ? text.rfind('"') + 1 : first;
    return parlance(text.substr(0, first)) + std::string(text.substr(first, end - first)) + parlance(text.substr(end));
}

} // namespace vedette
