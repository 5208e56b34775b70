#include "pipeline/stages/send/receipt_text.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/model/kept_orders.hpp"
#include "pipeline/reports/dispatch/march_forecast.hpp"
#include "pipeline/reports/dispatch/proviso_forecast.hpp"
#include "pipeline/reports/words/order_words.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/stages/orders/echo.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

/// Of each kind of paragraph that repeats his words, so that a huge mail gets no huge answer.
constexpr std::size_t most_repeated = 40;

void add_some(std::vector<std::string> more, std::vector<std::string>& paragraphs) {
    const std::size_t left_out = more.size() - std::min(more.size(), most_repeated);
    more.resize(std::min(more.size(), most_repeated));
    for (const std::string& paragraph : more) {
        paragraphs.push_back(join(split(paragraph, "\n"), " "));
    }
    if (left_out > 0) {
        paragraphs.push_back(fmt::format("There are {} more like these, which are not shown.", left_out));
    }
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

/// What is in quotation marks is the player's own, or is for him to copy.
std::string outside_quotes(std::string_view text, const Parlance& parlance) {
    const std::size_t first = std::min(text.find('"'), text.size());
    const std::size_t end = first < text.size() ? text.rfind('"') + 1 : first;
    return parlance(text.substr(0, first)) + std::string(text.substr(first, end - first)) + parlance(text.substr(end));
}

} // namespace

ReceiptWriter::ReceiptWriter(View view, const Inbox& inbox, std::optional<Instant> deadline)
    : view_(std::move(view)), ways_(Network(view_.theatre->map), view_.settings, view_.broken_bridges),
      deadline_(deadline), side_calls_replaced_(side_calls_replaced_in(inbox, view_.audience)) {
    for (const InboxItem& item : inbox.items) {
        if (item.sender != view_.audience) {
            continue;
        }
        for (const Instruction& each : item.reading.instructions) {
            std::vector<const Instruction*>& given = standing_[each.piece];
            std::erase_if(given, [&](const Instruction* earlier) { return supersedes(each, *earlier); });
            given.push_back(&each);
        }
    }
}

std::vector<std::string> ReceiptWriter::paragraphs_for(const InboxItem& item) const {
    const int day = view_.clock.day_to_play();
    std::vector<std::string> paragraphs{
        fmt::format("Dear {},", view_.player(view_.audience.player.value())->name),
        fmt::format("Thank you for your mail. This automatic receipt says how it was read for day {}, {}.", day,
                    long_date(view_.theatre->date_of(day)))};
    add_reading(item.reading, paragraphs);
    std::vector<std::string> problems;
    std::ranges::transform(item.problems, std::back_inserter(problems), receipt_words_for);
    add_some(std::move(problems), paragraphs);
    // What is held may be a forger's, whose words are not passed on.
    if (!item.is_held()) {
        std::vector<std::string> remarks;
        remarks.reserve(item.reading.notes.size() + item.reading.passed_over.size());
        for (const Remark& note : item.reading.notes) {
            remarks.push_back("Please note this as well: " + note.text);
        }
        for (const Remark& words : item.reading.passed_over) {
            remarks.push_back(fmt::format("Passed over, as giving no order: \"{}\"", shortened(words.text)));
        }
        add_some(std::move(remarks), paragraphs);
    }
    add_unordered(paragraphs);
    paragraphs.push_back(how_to_mend(item));
    const Parlance parlance = parlance_of(view_);
    std::ranges::for_each(paragraphs, [&](std::string& paragraph) { paragraph = outside_quotes(paragraph, parlance); });
    return paragraphs;
}

void ReceiptWriter::add_reading(const Reading& reading, std::vector<std::string>& paragraphs) const {
    std::vector<std::string> replaced;
    for (const Instruction& each : reading.instructions) {
        const std::string order = order_form_line(each, view_) + '.';
        if (contains(standing_.at(each.piece), &each)) {
            const bool is_standing = each.proviso && !each.proviso->lifted && !each.detaching;
            paragraphs.emplace_back(
                trim(fmt::format("Read as your {} for {} {}", is_standing ? "standing instruction" : "order", order,
                                 prospect_of(each))));
        } else {
            replaced.push_back("Replaced by a later order of yours for " + order);
        }
    }
    for (const SideCall& each : reading.side_calls) {
        const std::string order = side_call_text(each, view_) + '.';
        if (side_calls_replaced_.contains(&each)) {
            replaced.push_back("Replaced by a later order of yours: " + order);
        } else {
            paragraphs.push_back("Read as your order for the side: " + order);
        }
    }
    add_some(std::move(replaced), paragraphs);
    std::vector<std::string> errands;
    errands.reserve(reading.requisitions.size() + reading.letters.size());
    for (const Requisition& each : reading.requisitions) {
        errands.push_back(fmt::format("Read as your call for {}.", describe_requisition(each, view_)));
    }
    for (const Letter& each : reading.letters) {
        errands.push_back(
            fmt::format("Read as your letter to {}: \"{}\"", view_.player(each.to)->name, shortened(each.text)));
    }
    add_some(std::move(errands), paragraphs);
}

std::string ReceiptWriter::prospect_of(const Instruction& instruction) const {
    const std::vector<const Instruction*>& given = standing_.at(instruction.piece);
    const Piece* piece = view_.piece(instruction.piece);
    const bool is_out_of_range = piece != nullptr && piece->at && headquarters_out_of_range(view_, *piece) != nullptr;
    if (!instruction.is_plain() || instruction.for_day > 0) {
        if (is_out_of_range) {
            return view_.settings.get(setting::couriers)
                       ? "It is far from its headquarters, so this will go by courier."
                       : "It is too far from its headquarters for this to reach it.";
        }
        if (instruction.proviso && !instruction.detaching && instruction.for_day == 0) {
            return proviso_forecast(view_, instruction.piece, *instruction.proviso);
        }
        return instruction.for_day > 0 && !instruction.cancels_day ? "It will be kept until that day." : "";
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
        return march_forecast(view_, ways_, instruction.piece, instruction.order);
    }
    const bool waits = wait != nullptr && !wait->lifted && (wait->awaited || wait->day > view_.clock.day_to_play());
    return waits ? fmt::format("It is first to {}.", order_in_words(view_, *wait)) : "";
}

void ReceiptWriter::add_unordered(std::vector<std::string>& paragraphs) const {
    for (const Piece* piece : pieces_on_form(view_)) {
        const auto is_its_order = [&](const Instruction* each) { return each->is_rival_of({.piece = piece->key}); };
        if (const auto* given = find_in(standing_, piece->key);
            given == nullptr || std::ranges::none_of(*given, is_its_order)) {
            const std::string line = lines_to_send_back(view_, *piece).front();
            paragraphs.push_back(fmt::format("You have given no order today to {}.", piece->name) +
                                 (!knows_standing_order(view_, *piece)
                                      ? ""
                                      : fmt::format(" Its last order stands{}.", line.substr(piece->name.size()))));
        }
    }
}

std::string ReceiptWriter::how_to_mend(const InboxItem& item) const {
    const bool has_guess = std::ranges::any_of(item.problems, [](const InboxProblem& problem) {
        return problem.is_open() && problem.guess && problem.guess != guess_of_talk;
    });
    std::string text = item.is_held() ? "To send orders afresh, please reply to your latest dispatch."
                                      : "If all this is right, there is no need to answer. If not, please reply with "
                                        "the whole order for each formation that is wrong.";
    text += has_guess ? " A guess is not obeyed until you write it out as your order, or the umpire accepts it." : "";
    text += view_.settings.get(setting::mail_code_words) ? " Each mail needs the code word from your order form." : "";
    return text + (deadline_ ? fmt::format(" The deadline is {}.",
                                           instant_text(*deadline_, view_.settings.get(setting::mail_zone)))
                             : "");
}

} // namespace vedette
