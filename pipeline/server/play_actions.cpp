#include "pipeline/server/play_actions.hpp"

#include "pipeline/app/battle_odds.hpp"
#include "pipeline/app/embargo.hpp"
#include "pipeline/app/pages.hpp"
#include "pipeline/app/papers.hpp"
#include "pipeline/app/playing.hpp"
#include "pipeline/app/upkeep.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <cmath>

namespace vedette::server {
namespace {

app::DayRequest day_request_in(const Json& body, const OpenCampaign& campaign) {
    return {.choices = {.unreadable = body.value("anyway", false) ? Unreadable::skip : Unreadable::stop,
                        .fights = {.by_computer = body.value("byComputer", std::vector<std::string>())},
                        .leave_open = body.value("leaveOpen", false),
                        .one_turn = body.value("oneTurn", false)},
            .out = campaign.out,
            .seen = seen_in(body)};
}

void render(Work& work) {
    work.warn(app::render_pages(work.campaign().workspace, work.campaign().out, work.job()).warnings);
}

/// What is done stands, even if its pages cannot be made.
void render_after_change(Work& work) {
    try {
        render(work);
    } catch (const Refusal& refusal) {
        Diagnostics warnings;
        for (const Diagnostic& each : refusal.diagnostics()) {
            warnings.warn(each.where, each.message, each.remedy);
        }
        warnings.warn({}, "That is done, but the pages are not made.", {Cure::make_pages});
        work.warn(warnings);
    }
}

std::string prospects_in_words(const std::string& who, const Prospects& prospects, Measure measure) {
    return fmt::format("{}: {:.1f}% to win, losing {} on average.", who, 100 * prospects.wins,
                       strength_text(static_cast<int>(std::lround(prospects.mean_loss())), measure));
}

} // namespace

void preview_day(Work& work, const Request& request) {
    const app::Preview preview =
        app::preview_days(work.campaign().workspace, day_request_in(Json::parse(request.body), work.campaign()),
                          work.listener(), work.job());
    work.tell({preview.would_close ? "That was a preview, and nothing is changed."
                                   : "That was a preview, and nothing is changed. The day would then wait for you."});
    work.offer(preview.map.value());
}

void play_day(Work& work, const Request& request) {
    const app::DayRequest day = day_request_in(Json::parse(request.body), work.campaign());
    const app::DaysPlayed played = app::play_under_embargo(work.campaign().workspace, day, work.listener(), work.job());
    work.warn(played.pages.value().warnings);
}

void fight_battles(Work& work, const Request& request) {
    const app::DayRequest day = day_request_in(Json::parse(request.body), work.campaign());
    app::fight(work.campaign().workspace, day.choices.fights, work.listener(), day.seen);
    render_after_change(work);
}

void work_out_odds(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    const app::OddsRequest asked{.attackers = body.at("attackers").get<std::string>(),
                                 .defenders = body.at("defenders").get<std::string>(),
                                 .river = body.value("river", false),
                                 .chart = work.campaign().out / "umpire/odds.svg"};
    const app::BattleOdds battle = app::battle_odds(work.campaign().workspace, asked, work.job());
    work.tell({prospects_in_words(battle.attackers, battle.odds.attacker, battle.measure)});
    work.tell({prospects_in_words(battle.defenders, battle.odds.defender, battle.measure)});
    work.tell({fmt::format("A draw: {:.1f}%. {}", 100 * battle.odds.draw, battle.method)});
    work.offer(asked.chart.value());
}

void make_ruling(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    const app::RulingGiven given =
        app::give_ruling(work.campaign().workspace, body.at("text").get<std::string>(), work.listener(), seen_in(body));
    if (given.needs_corrections) {
        work.tell({"The dispatches were made before this ruling.", {Cure::send_corrections}});
    }
    render_after_change(work);
}

void take_back(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    const bool is_whole_day = body.at("wholeDay").get<bool>();
    const app::Undone undone = app::undo(
        work.campaign().workspace, is_whole_day ? app::Undoing::day : app::Undoing::stage, seen_in(body), work.job());
    app::drop_embargo_on_unplayed_day(work.campaign().workspace);
    work.tell({is_whole_day && undone.day > 0
                   ? fmt::format("Day {} is taken back. Its orders, results and notes are as they were.", undone.day)
                   : "That is taken back."});
    render_after_change(work);
}

void save_paper(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    app::save_paper(work.campaign().workspace, {body.at("name").get<std::string>(), body.at("text").get<std::string>(),
                                                body.at("version").get<std::string>()});
    if (body.value("render", false)) {
        work.tell({"Saved."});
        render_after_change(work);
    }
}

void keep_photograph(Work& work, const Request& request) {
    const std::string name =
        app::keep_photograph(work.campaign().workspace, {request.asked("battle")}, request.asked("name"), request.body);
    work.tell({fmt::format("Kept as {}.", name)});
    render_after_change(work);
}

void remove_photograph(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    const auto name = body.at("name").get<std::string>();
    app::remove_photograph(work.campaign().workspace, {body.at("battle").get<std::string>()}, name);
    work.tell({fmt::format("{} is taken out, and kept in the campaign's post/replaced folder.", name)});
    render_after_change(work);
}

void make_pages(Work& work, const Request& /*request*/) {
    render(work);
}

void make_archive(Work& work, const Request& request) {
    const Json body = Json::parse(request.body);
    const app::ArchiveRequest asked{
        body.value("reader", "public"), {choice_in<ArchivePart>(body, "part")}, work.campaign().out};
    const Archived archived = app::make_archive(work.campaign().workspace, asked, work.job());
    work.warn(archived.warnings);
    for (const Path& file : archived.files) {
        work.offer(file);
    }
    if (archived.bundle) {
        work.tell({"The bundle has every secret. Keep it to yourself until the campaign is over."});
        work.offer(*archived.bundle);
    }
}

void repair_journal(Work& work, const Request& /*request*/) {
    const app::Repairs repairs = app::repair_journal(work.campaign().workspace, {}, work.job());
    for (const Damage& damage : repairs.mended) {
        work.tell({fmt::format("{} is made again, since {}.", damage.file, damage.fault)});
    }
    if (!repairs.strays.empty()) {
        work.tell({fmt::format("These had no place in the journal, and are set aside: {}.", list_of(repairs.strays))});
    }
    if (!repairs.lost.empty()) {
        Diagnostics lost;
        for (const Damage& damage : repairs.lost) {
            lost.error({damage.file}, damage.fault + ". Put it back from a copy of the campaign, or from a bundle.");
        }
        lost.stop_on_errors();
    }
    work.tell({"The journal is whole."});
}

} // namespace vedette::server
