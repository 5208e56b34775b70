#include "pipeline/stages/send/receipts.hpp"

#include "pipeline/stages/orders/deadlines.hpp"
#include "pipeline/stages/orders/filing.hpp"
#include "pipeline/stages/orders/opening.hpp"
#include "pipeline/stages/send/receipt_text.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/mail/notice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace vedette {
namespace {

/// Empty if it is to have a receipt.
std::string_view why_unanswered(const InboxItem& item, const Player& player, const OrderPhase& phase) {
    const Submission& submission = item.submission;
    if (submission.mail.wants_no_answer) {
        return "it came from a list or a program";
    }
    if (!contains(players_behind(submission, phase), player)) {
        return "it is not from his own address";
    }
    if (!submission.doubts.empty() && item.is_held()) { // Why it is held would tell him of somebody else's mail.
        return "it was forwarded, and is held";
    }
    const std::vector<std::string>& thread = submission.mail.references;
    const bool answers_a_receipt = !thread.empty() && thread.back().starts_with(answer_id_prefix);
    return answers_a_receipt && item.is_held() && is_idle(item.held) ? "it only answers a receipt" : "";
}

class ReceiptClerk {
public:
    ReceiptClerk(const OrderPhase& phase, const Inbox& inbox, const Sending& sending)
        : phase_(phase), inbox_(inbox), by_smtp_(sending.route == MailRoute::smtp || sending.route == MailRoute::shown),
          outbox_(phase, sending.out, sending.route, sending.environment),
          filed_before_(filed_before(phase.folder(), phase.day())) {}

    void answer(const Player& player) {
        std::optional<ReceiptWriter> writer;
        for (const InboxItem& item : inbox_.items) {
            const bool only_forwards = item.submission.is_cover && item.problems.empty() && is_idle(item.reading);
            if (item.sender != Audience::of(player) || !item.set_aside.empty() || only_forwards ||
                item.submission.is_sheet) {
                continue;
            }
            if (const std::string_view why = why_unanswered(item, player, phase_); !why.empty()) {
                outbox_.report().done.push_back({fmt::format("{} gets no receipt for {}, since {}.", player.name,
                                                             item.submission.where.file, why)});
            } else if (!was_answered(item, player)) {
                if (!writer) {
                    writer.emplace(phase_.view(Audience::of(player)), inbox_,
                                   Deadlines(phase_.folder(), phase_.day()).given_to(player.key));
                }
                post(item, player, writer->paragraphs_for(item));
            }
        }
    }

    MailReport finish() {
        if (answered_before_ > 0) {
            outbox_.report().done.push_back({fmt::format(
                "{} had been {} before.", count_of(answered_before_, "receipt"), by_smtp_ ? "sent" : "written")});
        }
        return outbox_.report();
    }

private:
    /// One that was only written as a file can still be sent.
    bool was_answered_in(const SentRecord& record, const InboxItem& item, const Player& player) {
        const std::string& id = item.submission.id;
        const std::optional<SentMail> sent = record.last_sent(player.key, MailKind::receipt, id);
        if (sent && sent->state == MailState::unsure) {
            outbox_.report().done.push_back(
                {fmt::format("{} may have the receipt for {} already, so it is not sent again.", player.name,
                             item.submission.where.file)});
            return true;
        }
        const std::vector<SentMail> written = record.mails_to(player.key, MailKind::receipt);
        const bool was = sent || (!by_smtp_ && find_by(written, &SentMail::about, id) != nullptr);
        answered_before_ += was ? 1 : 0;
        return was;
    }

    bool was_answered(const InboxItem& item, const Player& player) {
        for (int day = 1; day < phase_.day() && filed_before_.contains(item.submission.id); ++day) {
            if (was_answered_in(SentRecord(phase_.folder(), day), item, player)) {
                return true;
            }
        }
        return was_answered_in(outbox_.record(), item, player);
    }

    /// His first of the day has no number.
    std::string file_name(const InboxItem& item, const Player& player) const {
        std::map<std::string, std::size_t> numbers;
        for (const SentMail& mail : outbox_.record().mails_to(player.key, MailKind::receipt)) {
            numbers.emplace(mail.about, numbers.size() + 1);
        }
        const std::size_t number = numbers.emplace(item.submission.id, numbers.size() + 1).first->second;
        return portable_name(slug(player.key.text)) + "-receipt" + (number > 1 ? fmt::format("-{}", number) : "");
    }

    void post(const InboxItem& item, const Player& player, std::vector<std::string> paragraphs) {
        const Mail& his = item.submission.mail;
        const std::string word = code_word(phase_.seed(), player);
        for (std::string& paragraph : paragraphs) {
            paragraph = without_word(paragraph, word);
        }
        const std::string subject = shortened(std::string(trim(without_word(his.subject, word))));
        const Notice notice{std::move(paragraphs)};
        outbox_.post({.player = player,
                      .record = {.kind = MailKind::receipt, .about = item.submission.id},
                      .file_name = file_name(item, player),
                      .subject = (fold(subject).starts_with("re:") ? "" : "Re: ") +
                                 (subject.empty() ? fmt::format("Orders for day {}", phase_.day()) : subject),
                      .text = notice.text(),
                      .html = notice.html(),
                      .answers = Answered{his.message_id, his.references}});
    }

    const OrderPhase& phase_;
    const Inbox& inbox_;
    bool by_smtp_;
    Outbox outbox_;
    std::map<std::string, std::string> filed_before_;
    long answered_before_ = 0;
};

} // namespace

MailReport send_receipts(const OrderPhase& phase, const Inbox& inbox, const Sending& sending) {
    ReceiptClerk clerk(phase, inbox, sending);
    for (const Player& player : phase.players()) {
        clerk.answer(player);
    }
    return clerk.finish();
}

} // namespace vedette
