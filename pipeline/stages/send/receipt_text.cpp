#include "pipeline/stages/send/receipt_text.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/model/kept_orders.hpp"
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

} // namespace

ReceiptWriter::ReceiptWriter(View view, const Inbox& inbox, std::optional<Instant> deadline)
    : view_(std::move(view)), ways_(Network(view_.theatre->map), view_.settings, view_.broken_bridges),
      deadline_(deadline), side_calls_replaced_(side_calls_replaced_in(inbox, view_.audience)),
      standing_(orders_standing(inbox, view_.audience)) {}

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
                                 prospect_of(each, standing_, view_, ways_).words)));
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
