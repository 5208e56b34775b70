#include "pipeline/formats/orders/reach.hpp"

#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/model/kept_orders.hpp"

#include <algorithm>

namespace vedette {
namespace {

bool is_still_wanted(const Proviso& proviso, int today, const View& view) {
    return !proviso.under_way && (proviso.kind != ProvisoKind::wait_for_day || proviso.day >= today) &&
           (!proviso.awaited || orders::known_as(*proviso.awaited, view) != nullptr);
}

/// Another's order would become the reader's own, and one that has been overtaken by events would be refused.
bool can_be_said_again(const Instruction& kept, const View& view) {
    return (!view.audience.player || kept.from == view.audience.player) &&
           read_orders(order_form_line(kept, view), view).problems.empty();
}

/// The umpire may have given the words of one of Vedette's own orders to one of his.
bool would_be_misread(const Piece& piece, const View& view) {
    if (house::rules_in(view.settings).orders.empty() || piece.order.house) {
        return false;
    }
    const Reading reading = read_orders(order_form_line(piece, view), view);
    return !reading.side_calls.empty() || !reading.problems.empty() ||
           std::ranges::any_of(reading.instructions,
                               [](const Instruction& each) { return each.order.house.has_value(); });
}

} // namespace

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
        if (courier.arrived && courier.message.to == piece && courier.message.order &&
            courier.message.order->is_plain() && courier.message.order->for_day <= view.clock.day_to_play()) {
            latest = &courier.message.order->order;
        }
    }
    return latest;
}

const Order* order_due(const View& view, const Piece& piece) {
    const Order* due = nullptr;
    for (const Instruction& kept : piece.pending.later) {
        due = kept.is_plain() && kept.for_day <= view.clock.day_to_play() ? &kept.order : due;
    }
    return due;
}

bool knows_standing_order(const View& view, const Piece& piece) {
    const Piece* known = view.piece(piece.key);
    const auto has_come = [&](const Courier& courier) {
        return courier.arrived && courier.message.to == piece.key && courier.message.order;
    };
    if (known == nullptr || std::ranges::any_of(view.couriers, has_come)) {
        return false;
    }
    const bool riders_may_be_out = view.clock.day > 0 && view.settings.get(setting::couriers);
    return !riders_may_be_out || !known->at || headquarters_out_of_range(view, *known) == nullptr;
}

std::vector<std::string> lines_to_send_back(const View& view, const Piece& piece) {
    if (!knows_standing_order(view, piece) || would_be_misread(piece, view)) {
        return {piece.name + ":"};
    }
    const int today = view.clock.day_to_play();
    std::vector<Instruction> shown{{.piece = piece.key, .order = piece.order}};
    for (const Proviso& proviso : piece.pending.provisos) {
        if (is_still_wanted(proviso, today, view)) {
            shown.push_back({.piece = piece.key, .proviso = proviso});
        }
    }
    for (Instruction kept : piece.pending.later) {
        kept.for_day = kept.for_day > today ? kept.for_day : 0;
        const auto rival = std::ranges::find_if(shown, [&](const Instruction& each) { return supersedes(kept, each); });
        if (rival != shown.end() && kept.for_day == 0) { // It will have been obeyed before anything else is.
            *rival = std::move(kept);
        } else if (can_be_said_again(kept, view)) {
            shown.push_back(std::move(kept));
        }
    }
    std::vector<std::string> lines;
    std::ranges::transform(shown, std::back_inserter(lines),
                           [&](const Instruction& each) { return order_form_line(each, view); });
    return lines;
}

} // namespace vedette
