#pragma once

#include "pipeline/app/order_writing.hpp"
#include "pipeline/app/screen_pages.hpp"

namespace vedette::app {

enum class OrderWindow { open, past_deadline, day_in_play, campaign_over };
constexpr auto names_of(OrderWindow /*value*/) {
    return std::array{"open", "past-deadline", "day-in-play", "campaign-over"};
}

/// Where things stand for one player.
struct PlayersOutlook {
    std::string campaign;
    std::string player;
    /// The latest that he may see.
    int last_day = 0;
    OrderWindow window = OrderWindow::open;
    /// "22:00 CET on Friday 8 May"; empty if he has been given none.
    std::string deadline;
    /// While the window is open, or has only closed at the deadline.
    std::optional<OrdersIn> orders;
};

/// All that one player can ask of a campaign. Nothing here takes an audience, so whoever holds only a session can learn
/// only what that player knows. Each function throws PlainRefusal and nothing else of ours, since the words of another
/// refusal may name anything.
class PlayerSession {
public:
    PlayerSession(Workspace& workspace, PlayerKey player) : workspace_(workspace), player_(std::move(player)) {}

    PlayersOutlook outlook() const;

    // Of the latest day that he may see, unless another is given.
    View view(std::optional<int> day = {}) const;
    Board board(std::optional<int> day = {}) const;
    std::shared_ptr<const DispatchPage> dispatch(std::optional<int> day = {}) const;

    /// As his orders for the next day. Nothing is filed.
    ReadBack read(std::string_view text) const;
    /// As `send_orders`.
    void send(const SheetChange& change) const;

private:
    Workspace& workspace_;
    PlayerKey player_;
};

} // namespace vedette::app
