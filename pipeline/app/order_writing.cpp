#include "pipeline/app/order_writing.hpp"

#include "limits/limits.hpp"
#include "pipeline/app/access.hpp"
#include "pipeline/app/embargo.hpp"
#include "pipeline/app/evening.hpp"
#include "pipeline/app/order_pad.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/menu.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

void require_readable(const Submission& sheet) {
    if (!sheet.fault.empty()) {
        throw PlainRefusal("That cannot be taken as orders: " + sheet.fault, {}, Trouble::bad_input);
    }
}

} // namespace

bool is_past(std::optional<Instant> deadline, Instant now) {
    return deadline && now.seconds >= deadline->seconds + 60;
}

OrdersIn orders_in(Workspace& workspace, const Audience& sender) {
    const auto pad = OrderPad::of(workspace, order_room(workspace), sender);
    const View& view = pad->view();
    const int day = view.clock.day_to_play();
    const auto [text, when] = pad->sheet().read();
    return {day,
            long_date(view.theatre->date_of(day)),
            text,
            fingerprint(text),
            when ? instant_text(*when, view.settings.get(setting::mail_zone)) : "",
            pad->read_back(workspace, text, when.value_or(Instant{})),
            order_menu(view)};
}

ReadBack try_orders(Workspace& workspace, const Audience& sender, std::string_view text) {
    if (text.size() > limit::orders_bytes) {
        throw PlainRefusal("That is too long to be orders.", {}, Trouble::bad_input);
    }
    const auto& clock = workspace.environment().now;
    return OrderPad::of(workspace, order_room(workspace), sender)
        ->read_back(workspace, text, clock ? clock() : Instant{});
}

void send_orders(Workspace& workspace, const Audience& sender, const SheetChange& change) {
    // Orders that had to wait their turn were in time if they came in time.
    const Instant now = workspace.environment().now();
    const bool is_late = sender.player && is_past(deadline_for(workspace, *sender.player), now);

    Turn turn(workspace, Need::change);
    Diagnostics told_by_check;
    const OrderPhase phase = turn.order_phase(told_by_check);
    const OrderSheet sheet(workspace.folder(), change.day, sender);
    const OrderSheet::Sent sent = sheet.read();
    const Submission fresh = sheet.as_submission(trim(change.text), now);
    require_readable(fresh);
    const bool is_repeat = trim(fresh.mail.body) == sent.text && change.version != fingerprint(sent.text);
    if (is_repeat) {
        return;
    }
    if (change.day != phase.day() || !wants_orders(phase) || (sender.player && embargoed_day(workspace))) {
        throw PlainRefusal(
            fmt::format("These orders are not in, since none are being taken for day {} now.", change.day), {},
            Trouble::stale);
    }
    if (is_late) {
        throw PlainRefusal("These orders are not in, since the deadline has passed. Ask your umpire for more time.", {},
                           Trouble::out_of_turn);
    }
    if (change.version != fingerprint(sent.text)) {
        throw PlainRefusal("These orders are not in, since others have been sent meanwhile from another window.", {},
                           Trouble::stale);
    }
    sheet.write(trim(change.text), now);
}

} // namespace vedette::app
