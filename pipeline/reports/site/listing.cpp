#include "pipeline/reports/site/listing.hpp"

#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {

using document::Data;
using document::List;

namespace {

/// "4 May", "4–9 May", "30 April to 2 May"
std::string span_of_days(const Chronicle& chronicle, int first, int last) {
    const Date from = chronicle.latest->theatre->date_of(first);
    const Date to = chronicle.latest->theatre->date_of(last);
    if (first == last) {
        return chronicle.date_of(first);
    }
    if (from.grain == DateGrain::day && from.month == to.month && from.year == to.year) {
        return fmt::format("{}–{}", from.day, chronicle.date_of(last));
    }
    return fmt::format("{} to {}", chronicle.date_of(first), chronicle.date_of(last));
}

/// Days running that say the same are one entry.
List entries_data(const Chronicle& chronicle, std::span<const HistoryEntry> entries, const Links& links) {
    List data;
    for (std::size_t first = 0, last = 0; first < entries.size(); first = ++last) {
        while (last + 1 < entries.size() && entries[last + 1].text == entries[first].text &&
               entries[last + 1].day == entries[last].day + 1) {
            ++last;
        }
        const std::string date = span_of_days(chronicle, entries[first].day, entries[last].day);
        const std::string& text = entries[first].text;
        data.push_back(
            Data::record({{"date", date},
                          {"link", links.to(date, day_folder(entries[first].day))},
                          {"text", last > first ? replace_all(text, ", where it ", ", where each day it ") : text}}));
    }
    return data;
}

} // namespace

void add_history(std::vector<Report>& pages, Report page, const Chronicle& chronicle,
                 std::span<const HistoryEntry> entries) {
    constexpr int days_to_a_page = 60;
    const Audience& audience = chronicle.latest->audience;
    const Links links(audience, page.folder);
    const auto stretch_of = [](const HistoryEntry& entry) { return entry.day / days_to_a_page; };
    List earlier;
    while (!entries.empty() && stretch_of(entries.front()) + 1 < stretch_of(entries.back())) {
        const int stretch = stretch_of(entries.front());
        const std::span<const HistoryEntry> old(entries.begin(),
                                                std::ranges::upper_bound(entries, stretch, {}, stretch_of));
        const std::string dates = span_of_days(chronicle, old.front().day, old.back().day);
        const std::string folder = fmt::format("{}/from-{}", page.folder, day_folder(stretch * days_to_a_page));
        Report closed{folder, "earlier.md", fmt::format("{}, {}", page.title, dates), page.summary, false};
        if (!chronicle.is_wanted ||
            chronicle.is_wanted(closed, stretch * days_to_a_page, ((stretch + 1) * days_to_a_page) - 1)) {
            const Links from_there(audience, folder);
            closed.data = Data::record({{"link", from_there.to(page.title, page.folder)},
                                        {"earlier", List{}},
                                        {"entries", entries_data(chronicle, old, from_there)}});
            pages.push_back(std::move(closed));
        }
        earlier.push_back(Data::record({{"date", dates}, {"link", links.to(dates, folder)}}));
        entries = entries.subspan(old.size());
    }
    page.data.set("earlier", earlier).set("entries", entries_data(chronicle, entries, links));
    pages.push_back(std::move(page));
}

List battle_list(const Chronicle& chronicle, const Links& links,
                 const std::function<bool(const BattleDigest&)>& wanted) {
    List data;
    for (const BattleDigest* battle : chronicle.battles()) {
        if (!wanted(*battle)) {
            continue;
        }
        std::vector<std::string> losses;
        for (const Side& side : chronicle.latest->theatre->sides) {
            const int* lost = find_in(battle->losses, side.key.text);
            losses.push_back(lost != nullptr && *lost > 0 ? with_commas(*lost) : "–");
        }
        data.push_back(Data::record({{"name", battle->name},
                                     {"link", links.to(battle->name, battle_folder({battle->id}))},
                                     {"date", chronicle.date_of(battle->day)},
                                     {"result", battle->result},
                                     {"losses", losses}}));
    }
    return data;
}

namespace {

/// Of namesakes that would share a folder, those that have another to go to give way.
void give_folders(std::vector<Career>& careers, const std::optional<SideKey>& reader) {
    std::set<std::string> taken;
    for (Career& career : careers) {
        career.folder = piece_folder({career.last->key}, career.last->kind);
        taken.insert(career.folder);
    }
    for (Career& career : careers) {
        const PieceDigest& piece = *career.last;
        const std::string wanted = piece_folder(
            Identity{.key = {piece.key}, .name = piece.name, .kind = piece.kind, .side = {piece.side}}, reader);
        career.folder = taken.insert(wanted).second ? wanted : career.folder;
    }
}

} // namespace

std::vector<Career> careers_of(const Chronicle& chronicle) {
    std::map<std::string_view, Career> by_key;
    for (const Digest& day : chronicle.days) {
        for (const PieceDigest& piece : day.pieces) {
            Career& career = by_key[piece.key];
            career.last = &piece;
            if (!piece.account.empty()) {
                career.days.emplace_back(day.day, &piece);
            }
        }
    }
    std::vector<Career> careers;
    std::ranges::transform(by_key, std::back_inserter(careers), [](auto& each) { return std::move(each.second); });
    const auto identity = [](const Career& career) {
        const PieceDigest& piece = *career.last;
        return Identity{
            .name = piece.name, .kind = piece.kind, .side = {piece.side}, .army = piece.army, .group = piece.group};
    };
    std::ranges::stable_sort(careers, [&](const Career& a, const Career& b) {
        return is_listed_before(*chronicle.latest->theatre, identity(a), identity(b));
    });
    give_folders(careers, chronicle.latest->audience.side);
    return careers;
}

} // namespace vedette
