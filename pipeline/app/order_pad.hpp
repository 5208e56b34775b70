#pragma once

#include "pipeline/app/read_back.hpp"
#include "pipeline/app/workspace.hpp"
#include "pipeline/stages/orders/sheets.hpp"
#include "pipeline/stages/send/prospects.hpp"

namespace vedette::app {

/// What all who write orders for one day have in common.
struct OrderRoom {
    std::string stamp;
    OrderPhase phase;
    Network network;
    std::vector<Player> players;
    /// Not while a battle or dice are waited for, or after the verdict.
    bool wants_orders = false;
    bool is_over = false;
};

/// For a screen: it is made again only when a stamp has changed. Throws BadInput for mistakes in campaign.xml.
std::shared_ptr<const OrderRoom> order_room(Workspace& workspace);
bool wants_orders(const OrderPhase& phase);

/// One sender's view of the day to come, ready to read orders by. Threads may share it.
class OrderPad {
public:
    OrderPad(std::shared_ptr<const OrderRoom> room, const Audience& sender);
    static std::shared_ptr<const OrderPad> of(Workspace& workspace, std::shared_ptr<const OrderRoom> room,
                                              const Audience& sender);

    const View& view() const { return view_; }
    const OrderSheet& sheet() const { return sheet_; }
    /// All that he has sent for the day, as it would be with that text for his sheet.
    ReadBack read_back(Workspace& workspace, std::string_view text, Instant when) const;
    /// Adds his part of that post.
    void read_back(const Inbox& inbox, ReadBack& read) const;

private:
    void add_orders(const InboxItem& item, const StandingOrders& standing, ReadBack& read) const;
    void add_side_orders(const InboxItem& item, const std::set<const SideCall*>& replaced, ReadBack& read) const;
    void add_errands(const InboxItem& item, const Inbox& inbox, ReadBack& read) const;
    void add_remarks(const InboxItem& item, ReadBack& read) const;

    std::shared_ptr<const OrderRoom> room_;
    View view_;
    Ways ways_;
    Parlance parlance_;
    OrderSheet sheet_;
};

} // namespace vedette::app
