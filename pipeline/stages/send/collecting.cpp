#include "pipeline/stages/send/collecting.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/stages/orders/sent.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/mail/imap.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr std::int64_t seconds_in_day = 86400;

/// From the day before the dispatches went, since a server's days may not be ours; without them, for a fortnight.
Instant start_of_search(const OrderPhase& phase, const Environment& environment, std::optional<Instant> last_fetch) {
    const SentRecord record(phase.folder(), phase.day());
    std::optional<Instant> first = last_fetch;
    for (const Player& player : phase.players()) {
        for (const SentMail& mail : record.mails_to(player.key, MailKind::dispatch)) {
            first = std::min(first.value_or(mail.when), mail.when);
        }
    }
    return {first ? first->seconds - seconds_in_day : environment.now().seconds - (14 * seconds_in_day)};
}

} // namespace

std::vector<Submission> collect_mail(const OrderPhase& phase, const Environment& environment, Diagnostics& diagnostics,
                                     std::optional<Instant> last_fetch) {
    const bool counts_days = turn_word(*phase.view(Audience::the_public()).theatre) == "day";
    MailSearch search{.subject = counts_days ? "orders for day" : "orders for",
                      .since = start_of_search(phase, environment, last_fetch)};
    for (const Player& player : phase.players()) {
        std::ranges::copy(player.addresses, std::back_inserter(search.senders));
    }
    const Settings settings = phase.settings();
    FetchedMail fetched =
        fetch_mail(settings.get(setting::mail_imap), settings.get(setting::mail_umpire), environment.mail, search);
    if (fetched.too_large > 0) {
        diagnostics.warn({}, fmt::format("{} larger than {} MB stayed in the mailbox, unread.",
                                         count_of(fetched.too_large, "mail"), limit::mail_bytes / limit::megabyte));
    }
    if (!fetched.trouble.empty()) {
        diagnostics.error({}, fmt::format("The mailbox could not all be read: {}.", fetched.trouble));
    }
    std::vector<Submission> submissions;
    for (std::string& bytes : fetched.mails) {
        Submission submission =
            mail_submission({"the mailbox", static_cast<int>(submissions.size()) + 1}, std::move(bytes));
        if (!submission.mail.automatic) {
            submissions.push_back(std::move(submission));
        } else if (submission.mail.from != fold(settings.get(setting::mail_umpire))) {
            diagnostics.warn({}, fmt::format(R"("{}", from {}, is an automatic mail, and was not filed.)",
                                             submission.mail.subject, submission.mail.from));
        }
    }
    return submissions;
}

} // namespace vedette
