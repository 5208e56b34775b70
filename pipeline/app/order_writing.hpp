#pragma once

#include "pipeline/app/read_back.hpp"
#include "pipeline/app/workspace.hpp"
#include "pipeline/model/requests/order_menu.hpp"
#include "pipeline/view/audience.hpp"

// Orders that are written on a screen, by the umpire or by a player. A player comes to these through his session.

namespace vedette::app {

/// A refusal whose words tell no secret, and so may be shown to a player.
class PlainRefusal : public Failure {
public:
    using Failure::Failure;
};

/// One sender's order sheet, as it is on the disk.
struct OrdersIn {
    int day = 0;
    std::string date;
    std::string text;
    /// Stands for the text.
    std::string version;
    /// "21:03 CET on Friday 8 May"; empty if there is no text, or it is the umpire's.
    std::string sent_at;
    ReadBack read;
    OrderMenu menu;
};

struct SheetChange {
    /// The day and the version that its sender was looking at.
    int day = 0;
    std::string version;
    std::string text;
};

OrdersIn orders_in(Workspace& workspace, const Audience& sender);
/// How the text would be read in place of his sheet. Nothing is filed.
ReadBack try_orders(Workspace& workspace, const Audience& sender, std::string_view text);
/// The text is on the disk when this returns. It is refused, as stale, if that day is no longer being ordered or the
/// sheet has been changed to something else; and a player's after his deadline. To send the same twice does no harm.
void send_orders(Workspace& workspace, const Audience& sender, const SheetChange& change);

/// Whether a player's time is up. As for a mail, the deadline's own minute is in time.
bool is_past(std::optional<Instant> deadline, Instant now);

} // namespace vedette::app
