#include "pipeline/formats/orders/house_clauses.hpp"

#include "pipeline/formats/orders/house_targets.hpp"
#include "pipeline/formats/orders/verbs.hpp"

#include <fmt/core.h>

namespace vedette::orders {

using house::OwnOrder;
using house::Takes;

void read_house_order(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Token& token = cursor.rest().front();
    const HouseMatch match = take_house_words(cursor, draft, scene);
    if (token.inner.front().text.ends_with("ing") && draft.verbs > 0 &&
        !draft.wants_place()) { // "Cover the men foraging"
        draft.doubt_that(fmt::format(R"(is "{}" part of the order?)", token.typed));
    }
    const OwnOrder& own = *match.order;
    if (own.by == Level::side) {
        throw Unclear{
            fmt::format(R"("{}" is the commander-in-chief's order, and no formation's. Give it a sentence of its own.)",
                        own.name),
            Unclear::Kind::hedge};
    }
    Order& order = draft.order;
    const HouseOrder given = read_target(match, cursor, scene);
    const bool goes_with_it = order.verb == Verb::move || order.verb == Verb::hold || order.verb == Verb::halt;
    if (!goes_with_it || order.house.value_or(given) != given) {
        throw Unclear{fmt::format("this says both {} and {}. Give one order for the day.",
                                  order.house ? order.house->name : std::string(name_of(order.verb)), own.name),
                      Unclear::Kind::hedge};
    }
    order.house = given;
    ++draft.verbs;
    const bool wants_place = own.takes == Takes::place;
    std::optional<Place> site = take_site(cursor, wants_place, draft, scene);
    if (!site && order.goal) {
        cursor.take("it|there|the town|the place|on arrival");
    } else if (!site && wants_place && draft.subject.pieces.size() == 1 &&
               cursor.take("here|where it is|where it stands|where you are|where we are|where they are")) {
        site = draft.subject.pieces.front()->at;
    }
    if (site) {
        set_goal(draft, *site);
    }
}

void check_house_order(const Draft& draft, const Piece& piece, const View& view) {
    const OwnOrder* own = draft.order.house ? house::rules_in(view.settings).order(draft.order.house->name) : nullptr;
    if (own == nullptr) {
        return;
    }
    if (!piece.is_corps()) {
        throw Unclear{fmt::format(R"("{}" is for a formation that marches and fights, and {} is not one.)", own->name,
                                  piece.name)};
    }
    if (own->takes == Takes::place && !draft.order.goal) {
        ask_for_target(*own, view.map());
    }
}

} // namespace vedette::orders
