#include "pipeline/server/player_routes.hpp"

#include "pipeline/server/routes.hpp"
#include "pipeline/server/screen_json.hpp"
#include "pipeline/support/text.hpp"

#include <thread>

namespace vedette::server {
namespace {

using Rest = std::span<const std::string>;

Response players_page(app::PlayerSession& /*session*/, const Request& /*request*/, Rest /*rest*/) {
    return web_reply("play.html");
}

Response players_state(app::PlayerSession& session, const Request& /*request*/, Rest /*rest*/) {
    const app::PlayersOutlook outlook = session.outlook();
    return json_reply({{"campaign", outlook.campaign},
                       {"player", outlook.player},
                       {"lastDay", outlook.last_day},
                       {"window", name_of(outlook.window)},
                       {"deadline", outlook.deadline},
                       {"orders", outlook.orders ? json_of(*outlook.orders) : Json()}});
}

Response players_board(app::PlayerSession& session, const Request& request, Rest /*rest*/) {
    return json_reply(json_of(session.board(day_asked(request))));
}

Response players_map(app::PlayerSession& session, const Request& request, Rest /*rest*/) {
    return document_reply("map.png", session.board(day_asked(request)).map->png);
}

Response players_dispatch(app::PlayerSession& session, const Request& /*request*/, Rest rest) {
    if (rest.size() != 2 || !parse_int(rest.front())) {
        throw BadRequest("There is no such dispatch.");
    }
    return dispatch_reply(*session.dispatch(parse_int(rest.front())), rest.back());
}

Response players_trial(app::PlayerSession& session, const Request& request, Rest /*rest*/) {
    return json_reply(json_of(session.read(Json::parse(request.body).at("text").get<std::string>())));
}

/// A command that the umpire is running keeps orders out, and seldom for long.
Response players_orders(app::PlayerSession& session, const Request& request, Rest /*rest*/) {
    constexpr int most_tries = 40;
    const app::SheetChange change = sheet_change_in(Json::parse(request.body));
    for (int tries = 1;; ++tries) {
        try {
            session.send(change);
            return json_reply(Json::object());
        } catch (const app::PlainRefusal& refusal) {
            if (refusal.kind() != Trouble::busy || tries == most_tries) {
                throw;
            }
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
}

/// tests/system/desk/twins.test.ts compares each of these between campaigns that differ only in their secrets.
constexpr auto player_routes = std::to_array<Route<app::PlayerSession>>({
    {"GET", "", players_page},
    {"GET", "state", players_state},
    {"GET", "board", players_board},
    {"GET", "map.png", players_map},
    {"GET", "dispatch", players_dispatch},
    {"POST", "try", players_trial},
    {"POST", "orders", players_orders},
});

} // namespace

Response answer_player(app::PlayerSession session, const Request& request, std::span<const std::string> path) {
    try {
        return follow<app::PlayerSession>(player_routes, session, request, path);
    } catch (const app::PlainRefusal& refusal) {
        return refusal_reply(refusal);
    } catch (const BadRequest& mistake) {
        return trouble_reply(Status::bad_request, mistake.what());
    } catch (const Json::exception&) {
        return trouble_reply(Status::bad_request, "That is not what this page sends.");
    }
}

} // namespace vedette::server
