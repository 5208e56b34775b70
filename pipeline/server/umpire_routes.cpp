#include "pipeline/server/umpire_routes.hpp"

#include "pipeline/app/briefing.hpp"
#include "pipeline/app/papers.hpp"
#include "pipeline/app/starting.hpp"
#include "pipeline/app/status.hpp"
#include "pipeline/server/actions.hpp"
#include "pipeline/server/briefing_json.hpp"
#include "pipeline/server/routes.hpp"
#include "pipeline/server/screen_json.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::server {
namespace {

using Parts = std::span<const std::string>;

app::Board board_asked(OpenCampaign& campaign, const Request& request) {
    return app::board_of(campaign.workspace, app::StatusRequest{day_asked(request), request.asked("reader")});
}

Response umpires_state(OpenCampaign& campaign, const Request& /*request*/, Parts /*rest*/) {
    return json_reply(briefing_json(campaign.workspace));
}

Response umpires_board(OpenCampaign& campaign, const Request& request, Parts /*rest*/) {
    Json board = json_of(board_asked(campaign, request));
    board["reader"] = request.asked("reader");
    return json_reply(board);
}

Response umpires_map(OpenCampaign& campaign, const Request& request, Parts /*rest*/) {
    return document_reply("map.png", board_asked(campaign, request).map->png);
}

Response battles_of_day(OpenCampaign& campaign, const Request& request, Parts /*rest*/) {
    const View view = app::status(campaign.workspace, {day_asked(request)}).view;
    return json_reply(list_json(app::battles_in_hand(campaign.workspace, view), battle_json));
}

/// The reader's name, which may have slashes in it, is between the day and the file's.
Response readers_dispatch(OpenCampaign& campaign, const Request& /*request*/, Parts rest) {
    if (rest.size() < 3 || !parse_int(rest.front())) {
        throw BadRequest("There is no such dispatch.");
    }
    const std::string reader = join(rest.subspan(1, rest.size() - 2), "/");
    return dispatch_reply(*app::dispatch_page(campaign.workspace, parse_int(rest.front()).value(), reader),
                          rest.back());
}

Response rendered_file(OpenCampaign& campaign, const Request& /*request*/, Parts rest) {
    return file_reply(campaign.out, rest);
}

Response battles_file(OpenCampaign& campaign, const Request& /*request*/, Parts rest) {
    const Path battles = campaign.workspace.folder() / "battles";
    return is_within(battles, campaign.workspace.folder()) ? file_reply(battles, rest)
                                                           : notice_reply(Status::not_found, "There is no such page.");
}

Response paper_asked(OpenCampaign& campaign, const Request& request, Parts /*rest*/) {
    const app::Paper paper = app::read_paper(campaign.workspace, request.asked("name"));
    return json_reply({{"name", paper.name}, {"text", paper.text}, {"version", paper.version}});
}

Response umpires_trial(OpenCampaign& campaign, const Request& request, Parts /*rest*/) {
    const auto text = Json::parse(request.body).at("text").get<std::string>();
    return json_reply(json_of(app::try_orders(campaign.workspace, Audience::umpire(), text)));
}

Response umpires_orders(OpenCampaign& campaign, const Request& request, Parts /*rest*/) {
    app::send_orders(campaign.workspace, Audience::umpire(), sheet_change_in(Json::parse(request.body)));
    return json_reply(Json::object());
}

Response work_in_hand(OpenCampaign& campaign, const Request& /*request*/, Parts /*rest*/) {
    return json_reply(campaign.progress());
}

Response stopping(OpenCampaign& campaign, const Request& /*request*/, Parts /*rest*/) {
    campaign.stop_work();
    return json_reply(Json::object());
}

constexpr auto campaign_routes = std::to_array<Route<OpenCampaign>>({
    {"GET", "state", umpires_state},
    {"GET", "board", umpires_board},
    {"GET", "map.png", umpires_map},
    {"GET", "battles", battles_of_day},
    {"GET", "dispatch", readers_dispatch},
    {"GET", "out", rendered_file},
    {"GET", "battle-files", battles_file},
    {"GET", "paper", paper_asked},
    {"GET", "work", work_in_hand},
    {"POST", "try", umpires_trial},
    {"POST", "orders", umpires_orders},
    {"POST", "stop", stopping},
    {"POST", "do", take_action},
});

Response listing(CampaignList& campaigns, const Request& /*request*/, Parts /*rest*/) {
    return json_reply({{"campaigns", campaigns.names()}, {"bundled", app::campaigns_to_start_from()}});
}

Response in_campaign(CampaignList& campaigns, const Request& request, Parts rest) {
    if (rest.empty()) {
        throw BadRequest("No campaign is named.");
    }
    return follow<OpenCampaign>(campaign_routes, campaigns.open(rest.front()), request, rest.subspan(1));
}

Response starting(CampaignList& campaigns, const Request& request, Parts /*rest*/) {
    const auto like = Json::parse(request.body).at("like").get<std::string>();
    return json_reply({{"name", campaigns.add(like, [&](const Path& folder) { app::start_campaign(folder, like); })}});
}

Response restoring(CampaignList& campaigns, const Request& request, Parts /*rest*/) {
    const std::string file = request.asked("name");
    const std::string name = campaigns.add(file.substr(0, file.find('.')), [&](const Path& folder) {
        app::restore_from_bytes(request.body, file, folder);
    });
    return json_reply({{"name", name}});
}

constexpr auto desk_routes = std::to_array<Route<CampaignList>>({
    {"GET", "campaigns", listing},
    {"GET", "c", in_campaign},
    {"POST", "c", in_campaign},
    {"POST", "start", starting},
    {"POST", "restore", restoring},
});

} // namespace

Response answer_umpire(CampaignList& campaigns, const Request& request, std::span<const std::string> path) {
    try {
        return follow<CampaignList>(desk_routes, campaigns, request, path);
    } catch (const Refusal& refusal) {
        return refusal_reply(refusal);
    } catch (const BadRequest& mistake) {
        return trouble_reply(Status::bad_request, mistake.what());
    } catch (const Json::exception&) {
        return trouble_reply(Status::bad_request, "That is not what the desk's page sends.");
    } catch (const std::filesystem::filesystem_error& failure) {
        return trouble_reply(Status::unprocessable, failure.path1().string() + ": " + failure.code().message());
    }
}

} // namespace vedette::server
