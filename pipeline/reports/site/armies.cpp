#include "pipeline/reports/site/charts.hpp"
#include "pipeline/reports/site/histories.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/glossary.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/view/last_news.hpp"

#include <fmt/core.h>

#include <ranges>

namespace vedette {

using document::Data;
using document::List;

namespace {

bool is_commander(const Career& career) {
    return career.last->kind == PieceKind::headquarters;
}

/// His headquarters's page, if he has one.
std::string page_of_commander(const std::vector<Career>& careers, const std::string& name) {
    const auto own = std::ranges::find_if(
        careers, [&](const Career& each) { return is_commander(each) && each.last->name == name; });
    return own != careers.end() ? own->folder : commander_folder(name);
}

std::string allegiance_of(const View& view, const PieceDigest& piece) {
    const std::string nation = nation_of(view, {piece.side}).name;
    if (piece.army.empty()) {
        return "with " + nation;
    }
    return piece.group.empty() ? "of " + piece.army : fmt::format("of {}, {}", piece.group, piece.army);
}

std::string introduction_of(const View& view, const PieceDigest& piece) {
    const Piece* known = view.piece({piece.key});
    if (piece.kind == PieceKind::headquarters) {
        return fmt::format("A commander {}{}.", allegiance_of(view, piece),
                           known != nullptr ? fmt::format(", rated {}", name_of(known->grade)) : "");
    }
    return fmt::format("A {} {}{}.",
                       piece.kind == PieceKind::corps  ? "formation"
                       : piece.kind == PieceKind::tail ? "rear column"
                                                       : name_of(piece.kind),
                       allegiance_of(view, piece),
                       known != nullptr && !known->muster.home.empty() ? ", raised at " + known->muster.home : "");
}

/// Its units as they are; or, for an enemy, as they left its last battle.
Data career_data(const Chronicle& chronicle, const std::vector<Career>& careers, const Career& career,
                 const Links& links) {
    const View& view = *chronicle.latest;
    const PieceDigest& last = *career.last;
    std::vector<UnitReturn> units;
    std::string as_of;
    std::string strength;
    for (const auto& [day, piece] : std::views::reverse(career.days)) {
        if (strength.empty() && piece->strength > 0) {
            const LastNews news{.strength = piece->strength, .is_rough = piece->is_rough};
            strength = fmt::format("{} on {}", news.strength_in(view.theatre->measure), chronicle.date_of(day));
        }
        if (units.empty() && !piece->units.empty()) {
            units = piece->units;
            as_of = chronicle.date_of(day);
        }
    }
    if (const Piece* known = view.piece({last.key})) {
        units = returns_of(known->units, view.theatre->measure);
        as_of.clear();
        strength = !known->in_play()      ? std::string(absence_in_words(known->presence))
                   : known->units.empty() ? ""
                                          : strength_text(known->strength(), view.theatre->measure);
    }
    const bool has_general = !is_commander(career) && !last.commander.empty();
    return Data::record({
        {"name", last.name},
        {"link", links.to(last.name, career.folder)},
        {"is_commander", is_commander(career)},
        {"commander",
         has_general ? links.to(last.commander, page_of_commander(careers, last.commander)) : document::Markup{}},
        {"strength", strength},
        {"units", units_data(units)},
        {"units_date", as_of},
    });
}

void add_career(std::vector<Report>& pages, const Chronicle& chronicle, const std::vector<Career>& careers,
                const Career& career) {
    const std::string& folder = career.folder;
    const Links links(chronicle.latest->audience, folder);
    std::vector<HistoryEntry> entries;
    entries.reserve(career.days.size());
    for (const auto& [day, piece] : career.days) {
        entries.push_back(
            {day, is_commander(career) ? "His headquarters " + piece->account : capitalised(piece->account)});
    }
    const std::vector<Picture> charts = career_charts(chronicle, career);
    List pictures;
    std::ranges::transform(charts, std::back_inserter(pictures), picture_data);
    const std::string introduction = introduction_of(*chronicle.latest, *career.last);
    const auto was_there = [&](const BattleDigest& battle) { return contains(battle.pieces, career.last->key); };
    Data data = career_data(chronicle, careers, career, links);
    const Owner owner{.piece = PieceKey{career.last->key}};
    data.set("introduction", introduction)
        .set("numbers", is_commander(career)
                            ? ""
                            : numbers_in_words(*chronicle.latest, {owner, numbers_known(*chronicle.latest, owner)}))
        .set("grades_key", data.at("has_units").flag() ? grades_key(*chronicle.latest->theatre) : "")
        .set("charts", pictures)
        .set("battles", battle_list(chronicle, links, was_there));
    add_history(pages, {folder, "corps.md", career.last->name, introduction, std::move(data), charts}, chronicle,
                entries);
}

/// A general who has no headquarters: his history is that of whatever he led.
void add_general(std::vector<Report>& pages, const Chronicle& chronicle, const std::string& name) {
    const std::string folder = commander_folder(name);
    const Links links(chronicle.latest->audience, folder);
    std::vector<HistoryEntry> entries;
    std::vector<std::string> commands;
    std::vector<std::string> battles;
    for (const Digest& day : chronicle.days) {
        for (const PieceDigest& piece : day.pieces) {
            if (piece.commander != name || piece.kind != PieceKind::corps) {
                continue;
            }
            insert_sorted(commands, piece.name);
            if (!piece.account.empty()) {
                entries.push_back({day.day, capitalised(in_prose(piece.name)) + ' ' + piece.account});
            }
            for (const BattleDigest& battle : day.battles) {
                battles.push_back(contains(battle.pieces, piece.key) ? battle.id : "");
            }
        }
    }
    const std::string introduction =
        commands.empty() ? "A commander." : fmt::format("The commander of {}.", list_of(commands));
    const auto was_there = [&](const BattleDigest& battle) { return contains(battles, battle.id); };
    add_history(pages,
                {folder, "commander.md", name, introduction,
                 Data::record({{"introduction", introduction}, {"battles", battle_list(chronicle, links, was_there)}})},
                chronicle, entries);
}

Report orders_of_battle(const Chronicle& chronicle, const std::vector<Career>& careers) {
    const View& view = *chronicle.latest;
    const Links links(view.audience, "armies");
    const auto heading_of = [&](const Career& career) {
        return army_heading(view,
                            {.side = {career.last->side}, .army = career.last->army, .group = career.last->group});
    };
    List armies;
    for (auto first = careers.begin(); first != careers.end();) {
        List members;
        const std::string heading = heading_of(*first);
        for (; first != careers.end() && heading_of(*first) == heading; ++first) {
            members.push_back(career_data(chronicle, careers, *first, links));
        }
        armies.push_back(Data::record({{"name", heading}, {"corps", members}}));
    }
    const bool partial = std::ranges::any_of(
        view.theatre->sides, [&](const Side& side) { return find_by(view.pieces, &Piece::side, side.key) == nullptr; });
    return {"armies", "armies.md", "Orders of battle", "The armies, corps by corps.",
            Data::record({{"armies", armies}, {"partial", partial}, {"grades_key", grades_key(*view.theatre)}})};
}

} // namespace

std::vector<Report> army_pages(const Chronicle& chronicle) {
    const std::vector<Career> careers = careers_of(chronicle);
    std::vector<Report> pages{orders_of_battle(chronicle, careers)};
    for (const Career& career : careers) {
        add_career(pages, chronicle, careers, career);
    }
    for (const Career& career : careers) {
        const std::string& general = career.last->commander;
        if (!is_commander(career) && !general.empty() &&
            find_by(pages, &Report::folder, page_of_commander(careers, general)) == nullptr) {
            add_general(pages, chronicle, general);
        }
    }
    return pages;
}

} // namespace vedette
