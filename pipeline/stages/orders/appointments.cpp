#include "pipeline/stages/orders/appointments.hpp"

#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/knowledge/chain_of_command.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/standin/stand_in.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

bool has_written(const PlayerKey& player, const DayOrders& inbox) {
    return find_by(inbox.instructions, &Instruction::from, player) != nullptr ||
           find_by(inbox.reminders, &Reminder::from, player) != nullptr ||
           find_by(inbox.letters, &Letter::from, player) != nullptr ||
           find_by(inbox.requisitions, &Requisition::from, player) != nullptr ||
           find_by(inbox.side_orders, &SideOrder::from, player) != nullptr;
}

/// His own, or else the one for anyone of his side who falls silent.
const StandIn* stand_in_for(const Player& player, const Campaign& campaign) {
    if (const StandIn* own = find_by(campaign.stand_ins, &StandIn::player, player.key)) {
        return own;
    }
    const auto shared = std::ranges::find_if(campaign.stand_ins, [&](const StandIn& each) {
        return each.side == player.side && !each.player && each.after > 0;
    });
    return shared != campaign.stand_ins.end() ? &*shared : nullptr;
}

/// Its player has said what it is to do when that day comes.
bool is_waiting_for_a_day(const Piece& piece) {
    return find_by(piece.pending.provisos, &Proviso::kind, ProvisoKind::wait_for_day) != nullptr;
}

/// An order that is lost on the way, or will be days in coming, leaves its piece to the stand-in.
std::set<PieceKey> pieces_reached(const DayOrders& orders, const Position& position, const ChainOfCommand& chain) {
    const auto is_order_for_today = [&](const Instruction& each) {
        return each.is_plain() && each.for_day <= position.clock.day_to_play();
    };
    std::set<PieceKey> reached;
    for (const auto& [key, piece] : position.pieces) {
        if (std::ranges::any_of(piece.pending.later, is_order_for_today) || is_waiting_for_a_day(piece)) {
            reached.insert(key);
        }
    }
    for (const Instruction& each : orders.instructions) {
        const Piece& piece = position.pieces.at(each.piece);
        if (is_order_for_today(each) &&
            (!each.from || each.from == piece.command.player || chain.in_range_of_chief(piece))) {
            reached.insert(each.piece);
        }
    }
    for (const Courier& courier : position.couriers) {
        if (courier.arrived && courier.message.order && is_order_for_today(*courier.message.order)) {
            reached.insert(courier.message.to);
        }
    }
    return reached;
}

} // namespace

std::vector<Appointment> appointments_for(const Campaign& campaign, const Position& position, const DayOrders& inbox) {
    std::vector<Appointment> appointments;
    for (const auto& [key, player] : position.players) {
        const StandIn* stand_in = stand_in_for(player, campaign);
        const int silent_days = has_written(key, inbox) ? 0 : position.clock.day_to_play() - player.last_heard;
        if (stand_in != nullptr && silent_days >= stand_in->after) {
            appointments.push_back({*stand_in, Audience::of(player)});
        }
    }
    for (const StandIn& stand_in : campaign.stand_ins) {
        if (!stand_in.player && stand_in.after == 0) {
            appointments.push_back({stand_in, Audience::of(stand_in.side)});
        }
    }
    return appointments;
}

DayOrders with_orders_of(const std::vector<Appointment>& appointments, DayOrders inbox, const Campaign& campaign,
                         const Position& position, const Network& network, const Job& job) {
    const Settings settings = campaign.rules.on_day(position.clock.day_to_play());
    const ChainOfCommand chain(position, *campaign.map().geometry, settings);
    for (const auto& [stand_in, audience] : appointments) {
        const View view = make_view({campaign.theatre, settings, position, {}}, audience);
        DayOrders his = stand_in_orders(stand_in, view, network, pieces_reached(inbox, position, chain), job);
        for (Instruction& instruction : his.instructions) {
            instruction.words = order_form_line(instruction, view);
        }
        std::ranges::move(his.instructions, std::back_inserter(inbox.instructions));
        std::ranges::move(his.requisitions, std::back_inserter(inbox.requisitions));
    }
    return inbox;
}

} // namespace vedette
