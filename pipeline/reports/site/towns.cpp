#include "pipeline/reports/site/charts.hpp"
#include "pipeline/reports/site/histories.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

using document::Data;

namespace {

/// On a map with more towns than this, only those that the war has touched get a page.
constexpr std::size_t many_towns = 100;

std::string river_by(const Map& map, Place place) {
    for (const River& river : map.rivers) {
        const auto touches = [&](const Border& border) { return border.low == place || border.high == place; };
        if (!river.name.empty() && (contains(river.through, place) || std::ranges::any_of(river.borders, touches))) {
            return " on the " + river.name;
        }
    }
    return "";
}

std::string description_of(const Theatre& theatre, const Town& town) {
    const Map& map = *theatre.map;
    const std::string reference = map.reference(town.at);
    return fmt::format("A {}{}{}{}.{}", town.walled ? "walled " : "", name_of(town.size), river_by(map, town.at),
                       reference == town.name ? "" : ", at " + reference,
                       contains(theatre.victory.hold, town.at) ? " It is one of the objects of the campaign." : "");
}

/// Its own page is the last.
std::vector<Report> history_of_town(const Chronicle& chronicle, const Town& town) {
    const View& view = *chronicle.latest;
    const std::string reference = view.map().reference(town.at);
    const std::string folder = town_folder(town.name);
    const Links links(view.audience, folder);
    std::vector<HistoryEntry> entries;
    for (const Digest& day : chronicle.days) {
        if (const std::string* text = find_in(day.towns, reference)) {
            entries.push_back({day.day, *text});
        }
    }
    const std::string introduction = description_of(*view.theatre, town);
    const auto was_here = [&](const BattleDigest& battle) { return battle.town == reference; };
    const std::vector<Picture> charts = town_charts(chronicle, town);
    document::List pictures;
    std::ranges::transform(charts, std::back_inserter(pictures), picture_data);
    const Owner owner{.place = town.at};
    std::vector<Report> pages;
    add_history(pages,
                {folder, "town.md", town.name, introduction,
                 Data::record({{"introduction", introduction},
                               {"numbers", numbers_in_words(view, {owner, numbers_known(view, owner)})},
                               {"charts", pictures},
                               {"battles", battle_list(chronicle, links, was_here)}}),
                 charts},
                chronicle, entries);
    return pages;
}

} // namespace

std::vector<Report> town_pages(const Chronicle& chronicle) {
    std::vector<Town> towns = chronicle.latest->map().towns;
    std::ranges::stable_sort(towns, {}, [](const Town& town) { return fold(town.name); });
    const Links links(chronicle.latest->audience, "towns");
    std::vector<Report> pages;
    document::List listed;
    for (const Town& town : towns) {
        std::vector<Report> history = history_of_town(chronicle, town);
        const Report& page = history.back();
        if (towns.size() <= many_towns || page.data.at("has_entries").flag() || page.data.at("has_battles").flag()) {
            listed.push_back(Data::record(
                {{"name", town.name}, {"link", links.to(town.name, page.folder)}, {"introduction", page.summary}}));
            std::ranges::move(history, std::back_inserter(pages));
        }
    }
    pages.push_back(
        {"towns", "towns.md", "Towns", "The towns of the theatre of war.", Data::record({{"towns", listed}})});
    return pages;
}

} // namespace vedette
