#include "pipeline/server/post_actions.hpp"

#include "pipeline/app/blog.hpp"
#include "pipeline/app/embargo.hpp"
#include "pipeline/app/evening.hpp"
#include "pipeline/app/invitations.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette::server {
namespace {

void file_and_tell(Work& work, const app::FilingRequest& request) {
    const app::Filing filing = app::file_orders(work.campaign().workspace, request, work.job());
    for (const Filed& filed : filing.filed) {
        if (filed.is_new) {
            work.tell({fmt::format("Filed as {}.", filed.file)});
        }
    }
    if (std::ranges::none_of(filing.filed, &Filed::is_new)) {
        work.tell({"There is nothing new in that."});
    }
    filing.fetching.stop_on_errors();
    work.warn(filing.fetching);
}

void tell_of_mail(Work& work, const MailReport& report) {
    std::ranges::for_each(report.done, [&](const ReportLine& line) { work.tell(line); });
    for (const Path& file : report.files) {
        work.offer(file);
    }
    if (report.done.empty() && report.failures.empty()) {
        work.tell({"Nobody needs a mail."});
    } else if (!report.files.empty()) {
        work.tell({"Nothing has been sent. Open each of these in your mail program, and send it from there."});
    }
    Diagnostics troubles;
    std::ranges::for_each(report.warnings, [&](const std::string& warning) { troubles.warn({}, warning); });
    std::ranges::for_each(report.failures, [&](const std::string& failure) { troubles.error({}, failure); });
    troubles.stop_on_errors();
    work.warn(troubles);
}

app::Mailing mailing_called(const std::string& name) {
    if (name == "dispatches") {
        return app::Mailing::dispatches;
    }
    if (name != "corrections" && name != "reminders") {
        throw BadRequest("There is no such mail.");
    }
    return name == "corrections" ? app::Mailing::corrections : app::Mailing::reminders;
}

MailReport post_mail(Work& work, const Json& body, MailRoute route) {
    app::Workspace& workspace = work.campaign().workspace;
    const Path& out = work.campaign().out;
    const auto what = body.at("what").get<std::string>();
    if (what == "receipts" || what == "queries") {
        return (what == "receipts" ? app::mail_receipts : app::mail_queries)(workspace, out, route, work.job());
    }
    const app::MailRequest asked{mailing_called(what), out, route, body.value("only", std::vector<std::string>()),
                                 body.value("again", false)};
    Diagnostics warnings;
    MailReport report = app::mail_players(workspace, asked, warnings, work.job());
    work.warn(warnings);
    return report;
}

} // namespace

void file_post(Work& work, const Request& request) {
    file_and_tell(work, {.papers = {app::Pasted{Path(request.asked("name")).filename(), request.body}},
                         .seen = app::Seal{request.asked("seal")}});
}

void fetch_post(Work& work, const Request& request) {
    file_and_tell(work, {.fetch = true, .seen = seen_in(Json::parse(request.body))});
}

void settle_post(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    Settlements settlements;
    for (const Json& each : body.at("decisions")) {
        settlements.numbered.emplace_back(
            each.at("number").get<int>(),
            Decision{choice_in<Decided>(each, "decided"), each.value("as", ""), each.value("text", "")});
    }
    app::sort_orders(work.campaign().workspace, settlements, seen_in(body));
}

void mail_players(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    const MailRoute route = body.at("bySmtp").get<bool>() ? MailRoute::smtp : MailRoute::files;
    // He has read the dispatches of the day that he saw, and no other.
    const auto others_out = work.campaign().workspace.keep_others_out();
    app::require_seen(work.campaign().workspace, seen_in(body));
    tell_of_mail(work, post_mail(work, body, route));
}

void show_notices(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    if (body.at("what") == "dispatches" || body.at("what") == "corrections") {
        throw BadRequest("A dispatch has a page of its own.");
    }
    const MailReport report = post_mail(work, body, MailRoute::shown);
    std::ranges::for_each(report.done, [&](const ReportLine& line) { work.tell(line); });
    std::ranges::for_each(report.texts, [&](const std::string& text) { work.show(text); });
}

void release_day(Work& work, const Request& request) {
    app::Workspace& workspace = work.campaign().workspace;
    app::require_seen(workspace, seen_in(Json::parse(request.body)));
    app::lift_embargo(workspace, app::embargoed_day(workspace).value_or(0));
    work.tell({"The players' pages now show the day."});
}

void publish_diary(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    PublishRequest asked{.to = choice_in<Destination>(body, "to"), .out = work.campaign().out};
    if (body.contains("againDay")) {
        asked.day = body.at("againDay").get<int>();
        asked.again = true;
    }
    if (asked.to == Destination::wordpress) {
        asked.state = body.value("isLive", false) ? PostState::live : PostState::draft;
    }
    app::require_seen(work.campaign().workspace, seen_in(body));
    const app::Published published = app::publish(work.campaign().workspace, asked, work.listener(), work.job());
    if (published.posts == 0) {
        work.tell({"The public may see no day yet."});
    } else if (!asked.is_for_a_blog()) {
        work.tell({fmt::format("{} has {}. Nothing has left this computer.", published.folder.string(),
                               count_of(published.posts, "post"))});
    } else if (published.changed == 0) {
        work.tell({"The blog is up to date."});
    }
    if (published.last_file) {
        work.offer(*published.last_file);
    }
}

void change_invitation(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    const auto player = body.at("player").get<std::string>();
    if (body.value("revoke", false)) {
        app::revoke_invitation(work.campaign().workspace, player);
        work.tell({fmt::format("The link of {} no longer works.", player)});
    } else {
        app::invite(work.campaign().workspace, player);
    }
}

void change_evening(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    app::Workspace& workspace = work.campaign().workspace;
    if (body.contains("isPaused")) {
        app::pause_evening(workspace, body.at("isPaused").get<bool>());
    } else if (body.contains("graceFrom")) {
        // A second click finds the deadline changed.
        if (app::evening_state(workspace).deadline_text == body.at("graceFrom").get<std::string>()) {
            app::give_grace(workspace);
        }
    } else {
        const bool publishes = !body.value("publishTo", "").empty();
        app::plan_evening(workspace,
                          {body.at("isOn").get<bool>(), body.at("whenAllAreIn").get<bool>(),
                           publishes ? std::optional(choice_in<Destination>(body, "publishTo")) : std::nullopt});
    }
}

} // namespace vedette::server
