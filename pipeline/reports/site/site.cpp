#include "pipeline/reports/site/site.hpp"

#include "pipeline/reports/day/beliefs.hpp"
#include "pipeline/reports/site/charts.hpp"
#include "pipeline/reports/site/histories.hpp"
#include "pipeline/reports/words/objective.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "renderers/document/escape.hpp"

#include <algorithm>

namespace vedette {

using document::Data;
using document::List;

namespace {

constexpr std::size_t days_on_front_page = 14;

Data listed_day(const Chronicle& chronicle, const Digest& day, const Links& links) {
    const std::string folder = day_folder(day.day);
    const std::string url = links.address(folder);
    return Data::record({
        {"day", day.day},
        {"title", day.title},
        {"date", chronicle.date_of(day.day)},
        {"headline", day.headline},
        {"link", document::link(capitalised(day.headline), url)},
        {"url", url},
        {"summary", day.summary},
        {"map", picture_data({links.root() + folder + "/map.png", day.map_alt})},
    });
}

List every_battle(const Chronicle& chronicle, const Links& links) {
    return battle_list(chronicle, links, [](const BattleDigest&) { return true; });
}

Report front_page(const Chronicle& chronicle, const FairDice& dice) {
    const View& view = *chronicle.latest;
    const Links links(view.audience, "");
    List recent;
    for (auto day = chronicle.days.rbegin(); day != chronicle.days.rend() && recent.size() < days_on_front_page;
         ++day) {
        recent.push_back(listed_day(chronicle, *day, links));
    }
    List battles = every_battle(chronicle, links);
    battles.erase(battles.begin(), battles.end() - std::min<long>(std::ssize(battles), days_on_front_page));
    const std::vector<std::string> background = paragraphs_of(view.theatre->background);
    return {"", "index.md", view.theatre->name,
            background.empty() ? paragraph({"The diary of a wargame campaign.", objective_of(*view.theatre)})
                               : background[0],
            Data::record({
                {"latest", recent.empty() ? Data(false) : recent.front()},
                {"first_url", chronicle.days.empty() ? "" : links.address(day_folder(chronicle.days.front().day))},
                {"verdict", verdict_of(view)},
                {"standing", standing_of(view)},
                {"days", recent},
                {"more_days", chronicle.days.size() > recent.size()},
                {"battles", battles},
                {"seed_hash", dice.hash},
                {"seed", dice.seed},
            })};
}

/// `listed` has every day, as a page in a folder of the site would list it.
Report diary_page(const Chronicle& chronicle, const List& listed) {
    const auto month_of = [&](const Digest& day) {
        Date date = chronicle.latest->theatre->date_of(day.day);
        date.grain = date.grain == DateGrain::day ? DateGrain::month : DateGrain::year;
        return long_date(date);
    };
    List months;
    for (auto day = chronicle.days.begin(); day != chronicle.days.end();) {
        const std::string month = month_of(*day);
        List days;
        for (; day != chronicle.days.end() && month_of(*day) == month; ++day) {
            days.push_back(listed.at(static_cast<std::size_t>(day - chronicle.days.begin())));
        }
        months.push_back(Data::record({{"name", month}, {"days", days}}));
    }
    return {"days", "days.md", "The diary", "Every day of the campaign, from the first.",
            Data::record({{"months", months}})};
}

Report stepper_page(const List& days) {
    return {"maps", "maps.html", "The map, day by day", "Step through the campaign on the map.",
            Data::record({{"latest", days.empty() ? Data(false) : days.back()}, {"days", days}})};
}

Report charts_page(const Chronicle& chronicle) {
    const std::vector<Picture> charts = campaign_charts(chronicle);
    List pictures;
    std::ranges::transform(charts, std::back_inserter(pictures), picture_data);
    return {"charts",
            "charts.md",
            "Charts",
            "Strength, supplies and losses, day by day.",
            Data::record({{"charts", pictures}}),
            charts};
}

Report beliefs_list(const Chronicle& chronicle) {
    const Links links(chronicle.latest->audience, "beliefs");
    List days;
    for (const Digest& day : chronicle.days) {
        if (day.has_beliefs) {
            days.push_back(Data::record({{"date", chronicle.date_of(day.day)},
                                         {"link", links.to(capitalised(day.headline), beliefs_folder(day.day))}}));
        }
    }
    return {"beliefs", "beliefs-list.md", "What they believed",
            "What each commander believed on each night, beside the truth.", Data::record({{"days", days}})};
}

} // namespace

std::vector<Report> site_pages(const Chronicle& chronicle, const FairDice& dice) {
    const Audience& audience = chronicle.latest->audience;
    const Links from_a_folder(audience, "days");
    List days;
    std::ranges::transform(chronicle.days, std::back_inserter(days),
                           [&](const Digest& day) { return listed_day(chronicle, day, from_a_folder); });
    std::vector<Report> pages{front_page(chronicle, dice), diary_page(chronicle, days), stepper_page(days)};
    pages.push_back({"battles", "battles.md", "Battles", "Every battle of the campaign.",
                     Data::record({{"battles", every_battle(chronicle, Links(audience, "battles"))}})});
    pages.push_back({"search", "search.html", "Search", "Search the campaign.", Data::record({})});
    if (audience == Audience::umpire()) {
        pages.push_back(beliefs_list(chronicle));
    }
    if (has_histories(audience)) {
        pages.push_back(charts_page(chronicle));
        std::ranges::move(army_pages(chronicle), std::back_inserter(pages));
        std::ranges::move(town_pages(chronicle), std::back_inserter(pages));
    }
    return pages;
}

} // namespace vedette
