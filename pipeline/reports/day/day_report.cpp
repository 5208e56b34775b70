#include "pipeline/reports/day/day_report.hpp"

#include "pipeline/reports/day/returns.hpp"
#include "pipeline/reports/dispatch/dispatch.hpp"
#include "pipeline/reports/dispatch/forecast.hpp"
#include "pipeline/reports/dispatch/order_account.hpp"
#include "pipeline/reports/dispatch/warnings.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/map/further_maps.hpp"
#include "pipeline/reports/map/scene_of.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/corps_line.hpp"
#include "pipeline/reports/words/field_news.hpp"
#include "pipeline/reports/words/forces.hpp"
#include "pipeline/reports/words/glossary.hpp"
#include "pipeline/reports/words/house_page.hpp"
#include "pipeline/reports/words/messages.hpp"
#include "pipeline/reports/words/news.hpp"
#include "pipeline/reports/words/objective.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/rule_words.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace vedette {

using document::Data;
using document::List;

namespace {

List battles_data(const View& view, const Links& links) {
    List battles;
    for (const Battle& battle : view.battles) {
        battles.push_back(Data::record({{"name", battle_name(view, battle)},
                                        {"url", links.address(battle_folder(battle.id))},
                                        {"background", battle_background(view, battle)},
                                        {"outcome", battle_outcome(view, battle)},
                                        {"aftermath", battle_aftermath(view, battle)}}));
    }
    return battles;
}

List orders_data(const View& view) {
    List orders;
    for (const Identity* piece : known_pieces(view)) {
        if (const OrderAccount account = order_account(view, *piece); !account.empty()) {
            orders.push_back(
                Data::record({{"name", subject_of(*piece)}, {"order", account.order}, {"outcome", account.outcome}}));
        }
    }
    return orders;
}

std::string interim_notice(const View& view) {
    if (!view.clock.open) {
        return "";
    }
    std::vector<std::string> waiting;
    for (const Battle& battle : view.battles) {
        if (!battle.result) {
            waiting.push_back(battle.name);
        }
    }
    if (waiting.empty()) {
        return "The day is not yet over. This report will be completed at nightfall.";
    }
    return fmt::format("The day is not yet over: the campaign waits while the {} of {} {} fought on the table. This "
                       "report will be completed at nightfall.",
                       waiting.size() == 1 ? "battle" : "battles", list_of(waiting),
                       waiting.size() == 1 ? "is" : "are");
}

} // namespace

Report day_report(const Easel& easel, const Links& links, bool new_to_command) {
    const View& view = *easel.view;
    const std::vector<News> news = news_of(view);
    const std::vector<std::string> summary = day_summary(news);
    const Picture map = easel.picture("map.png", map_alt_text(view), scene_of(view));
    std::vector<Picture> pictures = further_maps(easel);
    List further;
    std::ranges::transform(pictures, std::back_inserter(further), picture_data);
    List fronts;
    Data supply_map = false;
    for (const Picture& picture : pictures) {
        if (picture.file == "supply.png") {
            supply_map = picture_data(picture);
        } else {
            fronts.push_back(picture_data(picture));
        }
    }
    pictures.insert(pictures.begin(), map);
    const std::vector<std::string> rulings = rulings_of(view);
    const std::vector<std::string> rule_changes = rule_changes_of(view);
    const bool is_umpire = view.audience.kind == AudienceKind::umpire;
    Data data = Data::record({
        {"day", view.clock.day},
        {"is_eve", view.clock.day == 0},
        {"date", long_date(view.date())},
        {"headline", news.front().headline},
        {"map", picture_data(map)},
        {"further_maps", further},
        {"front_maps", fronts},
        {"supply_map", supply_map},
        {"interim", interim_notice(view)},
        {"summary", summary},
        {"background", view.clock.day == 0 ? paragraphs_of(view.theatre->background) : std::vector<std::string>{}},
        {"standing", view.clock.day == 0 ? objective_of(*view.theatre) : standing_of(view)},
        {"verdict", verdict_of(view)},
        {"battles", battles_data(view, links)},
        {"supply", supply_returns(view)},
        {"forecast", forecast_data(view)},
        {"losses", loss_returns(view)},
        {"warnings", is_umpire || view.audience.side ? warnings_of(view) : std::vector<std::string>{}},
        {"messages", messages_of(view)},
        {"rulings", rulings},
        {"reminders", reminders_of(view)},
        {"rule_changes", rule_changes},
        {"casualties_key", casualties_key(view, std::array{paragraph(rulings), paragraph(rule_changes)})},
    });
    add_house_data(data, view, links);
    if (view.audience.side) {
        add_dispatch(data, view, links, new_to_command);
    } else {
        data.set("forces", forces_data(view, links, [](const Identity&) { return true; }));
        data.set("orders", orders_data(view));
    }
    return {day_folder(view.clock.day),
            view.audience.side ? "dispatch.md" : "day.md",
            day_title(view, news),
            summary.front(),
            std::move(data),
            std::move(pictures)};
}

} // namespace vedette
