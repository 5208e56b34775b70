#include "pipeline/app/status.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/model/score.hpp"
#include "pipeline/reports/words/bulletin.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/view/last_news.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

constexpr std::size_t names_in_a_row = 12;

/// Of a piece that is at no place.
std::string whereabouts_of(Presence presence) {
    switch (presence) {
    case Presence::waiting: return "off the map";
    case Presence::left: return "has left";
    case Presence::destroyed: return "destroyed";
    case Presence::surrendered: return "surrendered";
    case Presence::merged: return "merged";
    case Presence::on_map: break;
    }
    return "";
}

std::vector<std::string> status_row(const View& view, const Piece& piece) {
    const bool has_troops = !piece.units.empty() && piece.in_play();
    return {piece.name, piece.at ? view.map().full_name(*piece.at) : whereabouts_of(piece.presence),
            has_troops ? strength_text(piece.strength(), view.theatre->measure) : "",
            has_troops && night_has(view.settings, NightPart::eat) ? "food for " + count_of(piece.supplies, "day") : "",
            view.knows_orders_of(piece) && piece.in_play() ? describe_order(piece, view) : ""};
}

std::vector<std::string> status_row(const View& view, const Sighting& seen) {
    const LastNews news = last_news(view, seen.key);
    return {seen.name, view.map().full_name(news.at.value_or(seen.at)), news.strength_in(view.theatre->measure), "",
            seen.in_sight ? "in sight" : "last known on " + short_date(view.theatre->date_of(news.day))};
}

void add_rows_of_side(const View& view, const Side& side, std::vector<std::vector<std::string>>& rows) {
    rows.push_back({side.name});
    const auto add_each = [&](const auto& pieces) {
        for (const auto& piece : pieces) {
            if (piece.side == side.key) {
                rows.push_back(status_row(view, piece));
            }
        }
    };
    add_each(view.pieces);
    add_each(view.sightings);
    for (const Depot& depot : view.depots) {
        if (depot.side == side.key) {
            rows.push_back({depot.main ? "Main depot" : "Depot", view.map().full_name(depot.at), "",
                            "food for " + count_of(depot.supplies, "day"), ""});
        }
    }
    for (const auto& [place, holder] : view.holdings) {
        if (holder == side.key && is_objective(*view.theatre, place)) {
            rows.push_back({"Holds", view.map().full_name(place)});
        }
    }
    if (const std::vector<Place> territory = territory_of(view, side.key); !territory.empty()) {
        rows.push_back({"Holds", places_in_words(view.map(), territory, names_in_a_row)});
    }
    if (contains(view.defeated, side.key)) {
        rows.push_back({"It is out of the campaign.", ""});
    }
    if (rows.back().size() == 1) {
        rows.push_back({"Nothing is known.", ""});
    }
}

void add_standing_of_side(const View& view, const Side& side, std::vector<std::vector<std::string>>& rows) {
    for (const auto& [heading, relation] :
         {std::pair("Allies", Relation::alliance), std::pair("At peace with", Relation::peace)}) {
        std::vector<std::string> names;
        for (const Side& other : view.theatre->sides) {
            if (other.key != side.key && view.relations.between(side.key, other.key) == relation) {
                names.push_back(other.name);
            }
        }
        if (!names.empty()) {
            rows.push_back({heading, list_of(names)});
        }
    }
    if (const Score score{*view.theatre, view.relations, view.holdings, view.laurels}; score.is_in_points()) {
        const Alliance pool = score.with_allies(side.key);
        rows.push_back({"Points", with_commas(score.of_side(side.key)),
                        pool.sides.size() > 1 ? with_commas(pool.points) + " with allies" : ""});
    }
}

/// Places that have the same share a row.
void add_rows_of_numbers(const View& view, std::vector<std::vector<std::string>>& rows) {
    const std::vector<NumberReturn> returns = number_returns(view);
    rows.insert(rows.end(), returns.empty() ? 0 : 1, {"Numbers"});
    Sayings places;
    for (const NumberReturn& each : returns) {
        if (each.owner.place) {
            places.add(each.owner, numbers_in_words(view, each));
        } else {
            rows.push_back({capitalised(owner_in_words(view, each.owner)), numbers_in_words(view, each)});
        }
    }
    for (const Saying& saying : places.all()) {
        const std::string names = owners_in_words(view, saying.owners, names_in_a_row);
        rows.push_back(saying.owners.size() == 1
                           ? std::vector{names, saying.text}
                           : std::vector{count_of(std::ssize(saying.owners), "place"), saying.text + ": " + names});
    }
}

} // namespace

StatusTable table_of(const View& view) {
    std::string title =
        fmt::format("{}. {}{}", view.theatre->name, day_heading(view), view.clock.open ? ", in progress" : "");
    std::vector<std::vector<std::string>> rows;
    for (const Side& side : view.theatre->sides) {
        add_rows_of_side(view, side, rows);
        add_standing_of_side(view, side, rows);
    }
    add_rows_of_numbers(view, rows);
    if (!view.battles.empty()) {
        rows.push_back({"Battles"});
    }
    for (const Battle& battle : view.battles) {
        const auto winner = battle.result ? battle.result->winner : std::nullopt;
        std::vector<std::string> victors;
        for (const SideKey& side : winner ? sides_in(battle, *winner) : std::vector<SideKey>()) {
            victors.push_back(view.theatre->side(side).name);
        }
        const std::string state = winner ? list_of(victors) + " win" : "drawn";
        rows.push_back({battle.id.text, battle.result ? state : "waiting"});
    }
    const Parlance parlance = parlance_of(view);
    for (std::vector<std::string>& row : rows) {
        std::ranges::transform(row, row.begin(), [&](const std::string& cell) { return parlance(cell); });
    }
    return {parlance(title), std::move(rows), view.verdict ? parlance(verdict_text(view, *view.verdict)) : ""};
}

} // namespace vedette::app
