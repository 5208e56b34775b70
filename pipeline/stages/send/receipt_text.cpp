#include "pipeline/stages/send/receipt_text.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/reports/dispatch/march_forecast.hpp"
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
    const bool gave_order = problem.decided != Decided::ignored && problem.guess != guess_of_talk;
    return fmt::format("Not understood at first: \"{}\". {}", shortened(problem.what.words),
                       problem.answered                                    ? "Your later orders have settled it."
                       : gave_order || problem.decided == Decided::retyped ? "The umpire has read it as is shown above."
                                                                           : "The umpire has taken it as no order.");
}

} // namespace

ReceiptWriter::ReceiptWriter(View view, const Inbox& inbox, std::optional<Instant> deadline)
    : view_(std::move(view)), ways_(Network(view_.theatre->map), view_.settings, view_.broken_bridges),
      deadline_(deadline) {
    for (const InboxItem& item : inbox.items) {
        if (item.sender != view_.audience) {
            continue;
        }
        for (const Instruction& each : item.reading.instructions) {
            latest_[each.piece] = &each;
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
    return paragraphs;
}

void ReceiptWriter::add_reading(const Reading& reading, std::vector<std::string>& paragraphs) const {
    std::vector<std::string> replaced;
    for (const Instruction& each : reading.instructions) {
        const std::string order = fmt::format("{}: {}.", view_.name_of(each.piece), order_in_full(each.order, view_));
        if (latest_.at(each.piece) == &each) {
            paragraphs.emplace_back(trim(fmt::format("Read as your order for {} {}", order,
                                                     march_forecast(view_, ways_, each.piece, each.order))));
        } else {
            replaced.push_back("Replaced by a later order of yours for " + order);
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
        if (!latest_.contains(piece->key)) {
            const std::string line = order_form_line(*piece, view_);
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
