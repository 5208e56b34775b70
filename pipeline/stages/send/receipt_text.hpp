#pragma once

#include "pipeline/routes/ways.hpp"
#include "pipeline/stages/orders/sorting.hpp"
#include "pipeline/stages/send/prospects.hpp"

#include <map>
#include <set>

namespace vedette {

/// Words one player's receipts. They give no problem's number, which would tell him how many the others have.
class ReceiptWriter {
public:
    /// It looks only at those items of the inbox that are from the view's player.
    ReceiptWriter(View view, const Inbox& inbox, std::optional<Instant> deadline);

    std::vector<std::string> paragraphs_for(const InboxItem& item) const;

private:
    void add_reading(const Reading& reading, std::vector<std::string>& paragraphs) const;
    void add_unordered(std::vector<std::string>& paragraphs) const;
    std::string how_to_mend(const InboxItem& item) const;

    View view_;
    Ways ways_;
    std::optional<Instant> deadline_;
    std::set<const SideCall*> side_calls_replaced_;
    StandingOrders standing_;
};

} // namespace vedette
