#include "pipeline/stages/orders/late_mail.hpp"

#include "pipeline/formats/orders/form.hpp"

#include <algorithm>

namespace vedette {

std::vector<const InboxItem*> overtaken_mails(const Inbox& inbox, const OrderPhase& phase) {
    const std::shared_ptr<const Theatre> theatre = phase.view(Audience::the_public()).theatre;
    std::vector<const InboxItem*> overtaken;
    for (auto item = inbox.items.begin(); item != inbox.items.end(); ++item) {
        if (!item->is_held() || item->problems.front().decided != Decided::open || !item->sender ||
            !item->sender->player || !item->held.letters.empty()) {
            continue;
        }
        const std::vector<int> days = days_named_in(item->submission.mail.subject, *theatre);
        const auto replaces_it = [&](const InboxItem& later) {
            return later.sender == item->sender && !later.reading.instructions.empty();
        };
        if (!days.empty() && std::ranges::max(days) < phase.day() &&
            std::any_of(item + 1, inbox.items.end(), replaces_it)) {
            overtaken.push_back(&*item);
        }
    }
    return overtaken;
}

} // namespace vedette
