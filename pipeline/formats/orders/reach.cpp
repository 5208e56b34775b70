#include "pipeline/formats/orders/reach.hpp"

#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/knowledge/settings.hpp"

#include <algorithm>

namespace vedette {

const Piece* headquarters_out_of_range(const View& view, const Piece& piece) {
    const bool ordered_from_afar = view.audience.player && !piece.command.player && piece.command.chief;
    const auto headquarters = std::ranges::find_if(view.pieces, [&](const Piece& each) {
        return each.is_headquarters() && each.at && each.side == piece.side && each.army == piece.army &&
               each.group.empty();
    });
    if (!ordered_from_afar || piece.is_headquarters() || piece.is_detachment() || headquarters == view.pieces.end()) {
        return nullptr;
    }
    const int distance = view.map().geometry->distance(*headquarters->at, *piece.at);
    return distance > view.settings.get(setting::command_range, piece.scope()) ? &*headquarters : nullptr;
}

const Order* order_delivered(const View& view, const PieceKey& piece) {
    const Order* latest = nullptr;
    for (const Courier& courier : view.couriers) { // They are in the order in which they set out.
        if (courier.arrived && courier.message.to == piece && courier.message.order) {
            latest = &courier.message.order->order;
        }
    }
    return latest;
}

bool knows_standing_order(const View& view, const Piece& piece) {
    const Piece* known = view.piece(piece.key);
    if (known == nullptr || order_delivered(view, piece.key) != nullptr) {
        return false;
    }
    const bool riders_may_be_out = view.clock.day > 0 && view.settings.get(setting::couriers);
    return !riders_may_be_out || !known->at || headquarters_out_of_range(view, *known) == nullptr;
}

std::string line_to_send_back(const View& view, const Piece& piece) {
    return knows_standing_order(view, piece) ? order_form_line(piece, view) : piece.name + ":";
}

} // namespace vedette
