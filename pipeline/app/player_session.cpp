#include "pipeline/app/player_session.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/embargo.hpp"
#include "pipeline/app/evening.hpp"
#include "pipeline/app/order_pad.hpp"
#include "pipeline/app/stamps.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

/// A player as he is now, with what of the present he may be shown.
struct Seat {
    std::shared_ptr<const OrderRoom> room;
    Player player;
    /// The room is then ahead of what he knows.
    bool is_under_embargo = false;
};

/// One who has left the game sees none of it.
Seat seat_of(Workspace& workspace, const PlayerKey& key) {
    // The day may be played, or taken back, while the room is being had. So the embargo is asked before and after.
    const bool was_under_embargo = embargoed_day(workspace).has_value();
    auto room = order_room(workspace);
    const Player* player = find_by(room->players, &Player::key, key);
    if (player == nullptr) {
        throw PlainRefusal("You have no command in this campaign.");
    }
    return {room, *player, was_under_embargo || embargoed_day(workspace).has_value()};
}

void require_shown(int day, int last) {
    if (day < 0 || day > last) {
        throw PlainRefusal(fmt::format("There is no dispatch for day {}.", day));
    }
}

template <class Work>
auto with_plain_refusals(const Work& work) {
    try {
        return work();
    } catch (const PlainRefusal&) {
        throw;
    } catch (const Refusal& refusal) {
        if (refusal.kind() == Trouble::busy) {
            throw PlainRefusal("The umpire is at work on the campaign. Try again in a minute.", {}, Trouble::busy);
        }
        throw PlainRefusal("The campaign cannot be read just now. Ask the umpire to check it.");
    }
}

} // namespace

PlayersOutlook PlayerSession::outlook() const {
    return with_plain_refusals([&] {
        const Seat seat = seat_of(workspace_, player_);
        const Audience audience = Audience::of(seat.player);
        const auto pad = OrderPad::of(workspace_, seat.room, audience);
        PlayersOutlook outlook{pad->view().theatre->name, seat.player.name,
                               last_day_shown(workspace_, Turn(workspace_, Need::read).history().last_day()),
                               OrderWindow::day_in_play};
        if (seat.is_under_embargo || !seat.room->wants_orders) {
            outlook.window = seat.room->is_over && !seat.is_under_embargo ? OrderWindow::campaign_over : outlook.window;
            return outlook;
        }
        const std::optional<Instant> deadline = deadline_for(workspace_, player_);
        OrdersIn orders = orders_in(workspace_, audience);
        if (embargoed_day(workspace_)) { // The day was played meanwhile.
            return outlook;
        }
        outlook.window =
            is_past(deadline, workspace_.environment().now()) ? OrderWindow::past_deadline : OrderWindow::open;
        outlook.deadline = deadline ? instant_text(*deadline, pad->view().settings.get(setting::mail_zone)) : "";
        outlook.orders = std::move(orders);
        return outlook;
    });
}

View PlayerSession::view(std::optional<int> day) const {
    return with_plain_refusals([&] {
        const Seat seat = seat_of(workspace_, player_);
        Turn turn(workspace_, Need::read);
        const int last = last_day_shown(workspace_, turn.history().last_day());
        require_shown(day.value_or(last), last);
        const RecordedDay recorded = turn.history().day(day.value_or(last));
        const Audience now = Audience::of(seat.player);
        const std::vector<Audience> audiences = recorded.audiences();
        // He has joined since, or changed sides. This is what his mail has, and what his orders are read by.
        if (recorded.number() == last && !seat.is_under_embargo && !contains(audiences, now)) {
            return seat.room->phase.view(now);
        }
        for (const Audience& audience : audiences) {
            if (audience.player == player_) {
                return recorded.view(audience);
            }
        }
        throw PlainRefusal("You had no command in this campaign on that day.");
    });
}

Board PlayerSession::board(std::optional<int> day) const {
    return with_plain_refusals([&] {
        const std::string stamp = stamp_of_position(workspace_);
        return board_of(workspace_, view(day), stamp);
    });
}

std::shared_ptr<const DispatchPage> PlayerSession::dispatch(std::optional<int> day) const {
    return with_plain_refusals([&] {
        const Seat seat = seat_of(workspace_, player_);
        const View then = view(day);
        const bool is_present = !seat.is_under_embargo && then.clock.day + 1 == seat.room->phase.day() &&
                                seat.room->wants_orders && then.audience == Audience::of(seat.player);
        auto page =
            dispatch_page(workspace_, then.clock.day, then.audience,
                          is_present ? std::make_shared<const View>(seat.room->phase.view(then.audience)) : nullptr);
        // More of an unfinished day may have been played meanwhile.
        require_shown(then.clock.day, last_day_shown(workspace_, Turn(workspace_, Need::read).history().last_day()));
        return page;
    });
}

ReadBack PlayerSession::read(std::string_view text) const {
    return with_plain_refusals([&] {
        const Seat seat = seat_of(workspace_, player_);
        if (!seat.is_under_embargo && seat.room->wants_orders) {
            ReadBack read = try_orders(workspace_, Audience::of(seat.player), text);
            if (!embargoed_day(workspace_)) { // The day may have been played meanwhile.
                return read;
            }
        }
        throw PlainRefusal("No orders are being taken just now.", {}, Trouble::out_of_turn);
    });
}

void PlayerSession::send(const SheetChange& change) const {
    with_plain_refusals([&] { send_orders(workspace_, Audience::of(seat_of(workspace_, player_).player), change); });
}

} // namespace vedette::app
