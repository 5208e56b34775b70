#include "pipeline/stages/orders/unwrapping.hpp"

#include "pipeline/formats/mail/quotation.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/stages/orders/filing.hpp"
#include "pipeline/stages/orders/opening.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace vedette {
namespace {

class Unwrapper {
public:
    Unwrapper(const std::vector<Submission>& submissions, const OrderPhase& phase, const Decisions& decisions)
        : phase_(phase), decisions_(decisions), umpire_(fold(phase.settings().get(setting::mail_umpire))),
          earlier_(filed_before(phase.folder(), phase.day())) {
        std::ranges::transform(submissions, std::inserter(direct_, direct_.end()), &Submission::id);
    }

    /// Adds what is inside it, and then itself.
    void add(Submission cover) {
        const bool is_read = cover.fault.empty() && !cover.mail.automatic;
        for (Mail& mail : std::exchange(cover.mail.forwarded, {})) {
            Submission inner = forwarded_submission(cover, std::move(mail));
            if (const std::string_view why = why_no_news(inner); !why.empty()) {
                cover.mail.remarks.push_back(fmt::format("The forwarded mail \"{}\" {}.", inner.mail.subject, why));
            } else if (is_read) {
                cover.mail.remarks.push_back(
                    fmt::format("The forwarded mail \"{}\" is shown by itself.", inner.mail.subject));
                cover.is_cover = true;
                weigh(inner, cover);
                add(std::move(inner));
            }
        }
        all.push_back(std::move(cover));
    }

    std::vector<Submission> all;

private:
    bool is_umpire(const std::string& address) const { return !address.empty() && address == umpire_; }

    std::string_view why_no_news(const Submission& inner) const {
        if (direct_.contains(inner.id)) {
            return "has come by itself too, and counts once";
        }
        if (inner.mail.automatic) {
            return "is an automatic mail, and was not read";
        }
        const bool is_dispatch = is_umpire(inner.mail.from) ||
                                 find_order_form(take_apart(inner.mail.body, {start_of_any_form, end_of_form}).written);
        return is_dispatch && players_behind(inner, phase_).empty() ? "is the umpire's, and was not read as orders"
                                                                    : "";
    }

    void weigh(Submission& inner, const Submission& cover) const {
        const std::string& forwarder = cover.mail.from;
        inner.mail.wants_no_answer = inner.mail.wants_no_answer || cover.mail.wants_no_answer;
        if (!is_umpire(forwarder)) {
            // It is in time only if it was passed on in time.
            inner.mail.received = cover.mail.received ? cover.mail.received : cover.mail.written;
            if (players_behind(cover, phase_) != players_behind(inner, phase_)) {
                inner.doubts.push_back(fmt::format("it was forwarded by {}, who did not write it",
                                                   forwarder.empty() ? "an unknown sender" : forwarder));
            }
        }
        if (earlier_.contains(inner.id)) {
            inner.doubts.push_back("it was filed for an earlier day, as " + earlier_.at(inner.id));
        }
        if (const Decided decided = decisions_.about(cover.id).decided;
            decided == Decided::ignored || decided == Decided::retyped) {
            inner.doubts.push_back(fmt::format("it came inside a mail that was {}", name_of(decided)));
        }
    }

    const OrderPhase& phase_;
    const Decisions& decisions_;
    std::string umpire_;
    std::map<std::string, std::string> earlier_;
    std::set<std::string> direct_;
};

} // namespace

std::vector<Submission> with_forwarded_mails(std::vector<Submission> submissions, const OrderPhase& phase,
                                             const Decisions& decisions) {
    if (std::ranges::all_of(submissions, [](const Submission& each) { return each.mail.forwarded.empty(); })) {
        return submissions;
    }
    Unwrapper unwrapper(submissions, phase, decisions);
    for (Submission& submission : submissions) {
        unwrapper.add(std::move(submission));
    }
    std::ranges::stable_sort(unwrapper.all, {}, time_of_writing);
    return std::move(unwrapper.all);
}

} // namespace vedette
