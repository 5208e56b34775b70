#include "pipeline/formats/orders/whole_order.hpp"

#include "pipeline/formats/orders/house_clauses.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/tactics.hpp"
#include "pipeline/formats/orders/tasks.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

Order with_additions(Order order, const Order& additions) {
    order.via = additions.via.empty() ? order.via : additions.via;
    order.willing = additions.willing ? additions.willing : order.willing;
    order.depot = additions.depot ? additions.depot : order.depot;
    order.resupply = order.resupply || additions.resupply;
    order.pool = order.pool || additions.pool;
    order.forced = order.forced || additions.forced;
    if (!additions.tasks.empty()) {
        std::erase_if(order.tasks, [](const Task& task) { return !task.on_arrival; });
        order.tasks.insert(order.tasks.begin(), additions.tasks.begin(), additions.tasks.end());
    }
    order.deployment = additions.deployment.empty() ? order.deployment : additions.deployment;
    order.order_of_march = additions.order_of_march.empty() ? order.order_of_march : additions.order_of_march;
    add_tactics(order, additions);
    return order;
}

/// An order without a verb adds to the one that the piece has.
Order whole_order(const Draft& draft, const Piece& piece, const Instruction* earlier, const View& view) {
    Order order = draft.order;
    if (order.house) {
        order.house->place = order.goal;
    }
    if (draft.verbs > 0) {
        return order;
    }
    if (order.enter) {
        if (piece.at) {
            throw Unclear{fmt::format("{} is already on the map, at {}. Where is it to go?", piece.name,
                                      view.map().full_name(*piece.at))};
        }
        order.verb = Verb::move;
        order.goal = order.enter;
        return order;
    }
    if (earlier != nullptr) {
        return with_additions(earlier->order, order);
    }
    if ((order.resupply || order.pool || !order.tasks.empty()) && !draft.as_before) {
        return order;
    }
    if (draft.for_day > 0) {
        throw Unclear{fmt::format("what is {} to do on day {}? Give its whole order.", piece.name, draft.for_day)};
    }
    if (view.piece(piece.key) == nullptr) {
        throw Unclear{fmt::format("you have no news of what {} is doing. Give its whole order.", piece.name)};
    }
    const Order* due = order_due(view, piece);
    return with_additions(due != nullptr ? *due : piece.order, order);
}

void check_sense(const Draft& draft, const Piece& piece, const View& view) {
    const Order& order = draft.order;
    const Map& map = view.map();
    if (draft.wants_place() || (!order.via.empty() && !order.goal && !order.target)) {
        throw Unclear{fmt::format("{} Name a town or a {}.", order.verb == Verb::attack ? "attack what?" : "where to?",
                                  map.geometry->noun())};
    }
    if (draft.dated == Sense::tomorrow && draft.verbs > 1 && (!order.via.empty() || order.verb == Verb::attack)) {
        throw Unclear{"this looks like orders for more than one day. Give one day's order at a time."};
    }
    if (order.target == piece.key && draft.subject.pieces.size() == 1) {
        throw Unclear{fmt::format("{} cannot {} itself.", piece.name, name_of(order.verb))};
    }
    const std::vector<Place>& entry =
        piece.muster.entry.empty() ? view.theatre->side(piece.side).entry : piece.muster.entry;
    if (order.enter && !piece.at && !entry.empty() && !contains(entry, *order.enter)) {
        const std::string where =
            entry.size() == 1
                ? fmt::format("at {}, or as near to it as the enemy allows", map.reference(entry.front()))
                : fmt::format("between {} and {}", map.reference(entry.front()), map.reference(entry.back()));
        throw Unclear{fmt::format("{} cannot come on at {}. {} comes on {}.", piece.name, map.reference(*order.enter),
                                  piece.muster.entry.empty() ? "Its side" : "It", where)};
    }
}

} // namespace

void tidy_route(Draft& draft) {
    Order& order = draft.order;
    if (!order.via.empty() && !order.goal && !order.target && order.verb != Verb::attack && !order.enter) {
        draft.doubt_that("this gives a way to go, but not where to.");
        order.goal = order.via.back();
        order.verb = draft.verbs++ == 0 ? Verb::move : order.verb;
        draft.has_route = true;
    }
    if (draft.has_route && !order.via.empty() && order.via.back() == order.goal) {
        order.via.pop_back();
    }
    if (draft.has_route && !order.via.empty() && draft.subject.pieces.size() == 1 &&
        order.via.front() == draft.subject.pieces.front()->at) {
        order.via.erase(order.via.begin());
    }
}

Order checked_order(const Draft& draft, const Piece& piece, const Instruction* earlier, const View& view) {
    check_house_order(draft, piece, view);
    check_sense(draft, piece, view);
    check_tasks(draft, piece);
    return whole_order(draft, piece, earlier, view);
}

std::string doubt_about_start(const Draft& draft, const Piece& piece, const View& view) {
    if (!draft.from || !piece.at || draft.for_day > 0 || piece.at == draft.from) {
        return "";
    }
    const std::string from = view.map().reference(*draft.from);
    return fmt::format("{} is at {}, not {}. Is it the formation that is meant? To pass through, write \"via {}\".",
                       piece.name, view.map().full_name(*piece.at), from, from);
}

} // namespace vedette::orders
