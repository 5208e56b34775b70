#include "pipeline/server/screen_json.hpp"

#include "pipeline/app/json.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <cmath>

namespace vedette::server {
namespace {

Json point_json(const DrawnMap::Pixel& pixel) {
    return Json::array({std::lround(pixel.x), std::lround(pixel.y)});
}

Json order_json(const app::ReadBack::Order& order) {
    return {{"sender", order.sender},       {"formation", order.formation},    {"text", order.text},
            {"prospect", order.prospect},   {"warning", order.warning},        {"line", order.line},
            {"isForNow", order.is_for_now}, {"isReplaced", order.is_replaced}, {"way", order.way},
            {"tonight", order.tonight}};
}

Json trouble_json(const app::ReadBack::Problem& problem) {
    return {{"text", problem.text},
            {"words", problem.words},
            {"guess", or_null(problem.guess)},
            {"line", problem.line},
            {"isOpen", problem.is_open}};
}

Json menu_json(const OrderMenu& menu) {
    const auto offer = [](const Offer& each) {
        return Json{{"kind", name_of(each.kind)}, {"label", each.label}, {"words", each.words}};
    };
    const auto command = [](const OrderMenu::Command& each) {
        return Json{{"name", each.name},   {"at", each.at},     {"standing", each.standing},
                    {"units", each.units}, {"side", each.side}, {"offers", each.offers}};
    };
    const auto force = [](const OrderMenu::Force& each) { return Json{{"name", each.name}, {"side", each.side}}; };
    return {{"offers", list_json(menu.offers, offer)},
            {"commands", list_json(menu.commands, command)},
            {"forces", list_json(menu.forces, force)},
            {"players", menu.players}};
}

} // namespace

Json json_of(const app::Board& board) {
    const View& view = board.view;
    const Map& map = view.map();
    const auto place = [&](const DrawnMap::PlaceShape& shape) {
        const Town* town = map.town_at(shape.place);
        return Json{{"at", map.reference(shape.place)},
                    {"town", town != nullptr ? town->name : ""},
                    {"centre", point_json(shape.centre)},
                    {"outline", list_json(shape.outline, point_json)}};
    };
    const auto counter = [&](const DrawnMap::Counter& each) {
        return Json{{"name", view.name_of(each.piece)},
                    {"at", map.reference(each.at)},
                    {"corner", point_json({each.box.x, each.box.y})},
                    {"size", point_json({each.box.width, each.box.height})}};
    };
    return {{"picture", fingerprint(board.map->png)},
            {"width", board.map->width},
            {"height", board.map->height},
            {"description", board.description},
            {"measure", name_of(view.theatre->measure)},
            {"places", list_json(board.map->places, place)},
            {"counters", list_json(board.map->counters, counter)},
            {"status", Json::parse(app::json_of(view))}};
}

Json json_of(const app::ReadBack& read) {
    return {{"orders", list_json(read.orders, order_json)},
            {"problems", list_json(read.problems, trouble_json)},
            {"notes", read.notes},
            {"passedOver", read.passed_over}};
}

Json json_of(const app::OrdersIn& orders) {
    return {{"day", orders.day},
            {"date", orders.date},
            {"text", orders.text},
            {"version", orders.version},
            {"sentAt", orders.sent_at},
            {"read", json_of(orders.read)},
            {"menu", menu_json(orders.menu)}};
}

app::SheetChange sheet_change_in(const Json& body) {
    // The library would wrap or round any other number into a day.
    const std::optional<int> day = body.at("day").is_number_integer() ? parse_int(body.at("day").dump()) : std::nullopt;
    if (!day) {
        throw BadRequest("The day is not a number.");
    }
    return {*day, body.at("version").get<std::string>(), body.at("text").get<std::string>()};
}

Response dispatch_reply(const app::DispatchPage& page, const std::string& name) {
    if (name == "index.html") {
        return document_reply(
            name, replace_all(page.html, "</head>", R"(<link rel="stylesheet" href="/web/dispatch.css"></head>)"));
    }
    const std::string* bytes = find_in(page.pictures, name);
    return bytes != nullptr ? document_reply(name, *bytes) : notice_reply(Status::not_found, "There is no such page.");
}

} // namespace vedette::server
