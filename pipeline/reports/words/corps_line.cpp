#include "pipeline/reports/words/corps_line.hpp"

#include "pipeline/reports/words/battle_part.hpp"
#include "pipeline/reports/words/distances.hpp"
#include "pipeline/reports/words/field_news.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/proviso_words.hpp"
#include "pipeline/reports/words/rules_in_force.hpp"
#include "pipeline/reports/words/supply_news.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "pipeline/reports/words/turn_words.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/view/last_news.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

bool is_readers_friend(const View& view, const Identity& piece) {
    return view.audience.side && view.are_friends(*view.audience.side, piece.side);
}

/// " through Seehausen"
std::string way_of(const Map& map, const std::vector<Place>& path) {
    std::vector<std::string> towns;
    for (std::size_t step = 1; step + 1 < path.size(); ++step) {
        if (const Town* town = map.town_at(path[step]); town != nullptr && !contains(towns, town->name)) {
            towns.push_back(town->name);
        }
    }
    return towns.empty() ? "" : " through " + list_of(towns);
}

/// "to Seehausen (E5)", "and halted five miles beyond it (F5)": never naming the same town twice.
std::string march_end(const Map& map, const std::vector<Place>& path, std::string_view halted, bool after_verb) {
    const Place end = path.back();
    const Town* town = map.nearest_town(end);
    if (town != nullptr && town->at == end) {
        return after_verb ? fmt::format("and {} at {}", halted, landmark(map, end)) : "to " + landmark(map, end);
    }
    if (town != nullptr && town->at == path.front() && has_references(map)) {
        return (after_verb ? "and halted at " : "to ") + map.reference(end);
    }
    const auto last_town =
        std::find_if(path.rbegin(), path.rend() - 1, [&](Place place) { return map.town_at(place) != nullptr; });
    if (!after_verb && has_references(map) && town != nullptr && *last_town == town->at && town->at != path.front()) {
        return fmt::format("and {} {}", halted,
                           with_reference(map, miles_between(map, town->at, end) + " beyond it", end));
    }
    return fmt::format("and {} {}", halted, whereabouts(map, end));
}

std::string march_clause(const View& view, const Identity& piece, const Marched& march, bool ends_the_day) {
    const Map& map = view.map();
    const Place from = march.path.front();
    const Place to = march.path.back();
    if (march.kind == MarchKind::flight) {
        return "was overrun, and escaped to safety " + whereabouts(map, to);
    }
    if (march.path.size() == 1) {
        return (march.kind == MarchKind::entry ? "took the field " : "stood ") + whereabouts(map, to);
    }
    const Town* start = map.town_at(from);
    const std::vector<std::string> rivers = rivers_crossed(map, march.path);
    const std::string_view halted = ends_the_day && piece.kind == PieceKind::corps
                                        ? one_of(piece.name, view.clock.day, {"halted", "bivouacked", "ended the day"})
                                        : "halted";
    const std::string going = fmt::format("{}{}{}{}{} {}", count_in_words(miles_along(map, march.path), "mile"),
                                          from == to ? "" : " " + std::string(map.bearing(from, to)),
                                          start != nullptr ? " from " + start->name : "", way_of(map, march.path),
                                          rivers.empty() ? "" : ", crossed the " + list_of(rivers, "and the"),
                                          march_end(map, march.path, halted, !rivers.empty()));
    const std::string_view marched =
        piece.kind == PieceKind::headquarters || piece.kind == PieceKind::convoy ? "moved" : "marched";
    switch (march.kind) {
    case MarchKind::entry:
        return fmt::format("took the field, {}{} {}", going.find(" and ") == std::string::npos ? "and " : "", marched,
                           going);
    case MarchKind::withdrawal: return "drew back " + going;
    case MarchKind::retreat: return "fell back " + going;
    case MarchKind::march:
    case MarchKind::flight: break;
    }
    return fmt::format("{} {}", marched, going);
}

std::string removal_clause(const Map& map, const Identity& piece, const Removed& removed) {
    switch (removed.how) {
    case Presence::merged: return "was merged with another formation " + whereabouts(map, removed.at);
    case Presence::left: return "left the theatre " + whereabouts(map, removed.at);
    case Presence::surrendered: return "surrendered " + whereabouts(map, removed.at);
    case Presence::destroyed:
        return (piece.kind == PieceKind::headquarters ? "was lost " : "was destroyed ") + whereabouts(map, removed.at);
    case Presence::waiting:
    case Presence::on_map: break;
    }
    return "";
}

/// Empty where another clause tells of it.
std::string leaving_clause(const View& view, const Identity& piece, const Removed& removed) {
    if (was_disbanded(view, piece.key)) {
        return "";
    }
    if (piece.is_detachment() && removed.how == Presence::left) {
        return piece.kind == PieceKind::convoy ? "was paid off" : "was withdrawn";
    }
    return fall_of(view, piece.key).empty() ? removal_clause(view.map(), piece, removed) : "";
}

std::string delay_clause(const View& view, const Identity& piece, const PieceDay& piece_day) {
    std::vector<std::string> friends;
    for (const Delayed* delay : piece_day.delays) {
        const Identity* other = view.identity(delay->by);
        if (other != nullptr && !view.at_war(other->side, piece.side) &&
            !contains(friends, named_in_prose(view, other->key))) {
            friends.push_back(named_in_prose(view, other->key));
        }
    }
    return friends.empty() ? "" : "lost time waiting for " + list_of(friends) + " to clear the way";
}

/// ", taking possession of Ashby", for each of `taken` that is on the way. Those are struck off.
std::string places_taken_on(const Marched& march, std::vector<Place>& taken, const Map& map) {
    std::string words;
    for (const Place place : march.path) {
        const bool is_here = place == march.path.back() && map.town_at(place) != nullptr;
        const std::string name = is_here ? "the town" : map.name(place);
        words += std::erase(taken, place) > 0 ? ", taking possession of " + name : "";
    }
    return words;
}

/// In the order of the day: the march out, the fight, the way back.
std::vector<std::string> day_clauses(const View& view, const Identity& piece, const PieceDay& piece_day) {
    std::vector<std::string> clauses;
    std::vector<Place> taken;
    std::vector<Place> territory;
    for (const Place place : piece_day.taken) {
        (is_objective(*view.theatre, place) ? taken : territory).push_back(place);
    }
    std::vector<const ProvisoUsed*> untold = provisos_used_by(view, piece.key);
    const auto add_proviso = [&](Occasion occasion) {
        const auto is_for_it = [&](const ProvisoUsed* used) { return occasion_of(used->proviso.kind) == occasion; };
        if (const auto used = std::ranges::find_if(untold, is_for_it); used != untold.end()) {
            clauses.push_back(proviso_clause(view, **used));
            untold.erase(used);
        }
    };
    const auto add_marches = [&](bool retreats) {
        for (const Marched& march : piece_day.marches) {
            if (piece_day.follows_battle(march) != retreats) {
                continue;
            }
            if (march.kind == MarchKind::withdrawal) {
                add_proviso(Occasion::attacked);
            }
            clauses.push_back(march_clause(
                view, piece, march, piece_day.battles.empty() && piece_day.marches.size() == 1 && !view.clock.open));
            clauses.back() += places_taken_on(march, taken, view.map());
        }
    };
    if (view.piece(piece.key) != nullptr) {
        clauses = parting_clauses(view, piece.key);
    }
    add_proviso(Occasion::setting_out);
    add_marches(false);
    for (const ProvisoUsed* used : untold) {
        clauses.push_back(proviso_clause(view, *used));
    }
    clauses.push_back(delay_clause(view, piece, piece_day));
    for (const Battle* battle : piece_day.battles) {
        clauses.push_back(part_in_battle(view, *battle, piece));
    }
    add_marches(true);
    for (const Place place : piece_day.battles.empty() ? std::vector<Place>() : taken) {
        clauses.push_back("won possession of " + view.map().name(place));
    }
    clauses.push_back(territory.empty() ? "" : "took possession of " + places_in_words(view.map(), territory));
    std::ranges::move(supply_clauses(view, piece.key), std::back_inserter(clauses));
    std::ranges::move(turn_clauses(view, piece), std::back_inserter(clauses));
    std::ranges::move(house_clauses(view, piece), std::back_inserter(clauses));
    clauses.push_back(piece_day.removed != nullptr ? leaving_clause(view, piece, *piece_day.removed) : "");
    std::erase(clauses, "");
    return clauses;
}

std::string night_clause(const View& view, const Identity& piece, const PieceDay& piece_day) {
    const Measure measure = view.theatre->measure;
    std::vector<std::string> deeds;
    std::string hunger = piece_day.went_hungry ? "went hungry" : "";
    if (const int starved = -piece_day.change(StrengthCause::hunger); starved > 0) {
        hunger = "lost " + strength_text(starved, measure) + " for want of food";
    }
    if (piece_day.drawn > 0) {
        const bool from_afar = piece_day.drawn_from && piece_day.drawn_from != view.place_of(piece.key);
        deeds.push_back((hunger.empty() ? "drew supplies" : hunger + " before it could draw supplies") +
                        (from_afar ? " from " + view.map().name(*piece_day.drawn_from) : ""));
    } else if (!hunger.empty()) {
        deeds.push_back(hunger);
    }
    if (piece_day.units_rallied > 0) {
        deeds.push_back("rallied " + count_in_words(piece_day.units_rallied, "shaken unit"));
    }
    if (const int back = piece_day.change(StrengthCause::regrouping) + piece_day.change(StrengthCause::returns);
        back > 0) {
        deeds.push_back("got back " + strength_text(back, measure));
    }
    return list_of(deeds);
}

std::string standing_clause(const View& view, const Identity& piece) {
    const Map& map = view.map();
    if (const Piece* known = view.piece(piece.key)) {
        if (!known->at) {
            return known->in_play() ? "has yet to take the field" : "";
        }
        if (known->kind == PieceKind::tail) {
            return "is on the road behind its corps, " + whereabouts(map, *known->at);
        }
        const std::string_view verb = view.clock.day == 0         ? "stands"
                                      : known->posture.entrenched ? "lay entrenched"
                                                                  : "remained";
        return fmt::format("{} {}", verb, whereabouts(map, *known->at));
    }
    const LastNews news = last_news(view, piece.key);
    if (!news.at) {
        return "";
    }
    const std::string where = whereabouts(map, *news.at);
    const bool is_friend = is_readers_friend(view, piece);
    if (news.is_current) {
        return (!is_friend ? "was seen " : view.clock.day == 0 ? "stands " : "stood ") + where;
    }
    if (news.day == view.clock.day) {
        return is_friend ? "was last heard of earlier today, " + where
                         : "was glimpsed " + where + ", and then lost to sight";
    }
    return fmt::format("was last {} {}, on {}", is_friend ? "heard of" : "seen", where,
                       short_date(view.theatre->date_of(news.day)));
}

/// Where it is, if its marches and battles would leave the reader with some other place in mind.
std::string closing_clause(const View& view, const Identity& piece, const PieceDay& piece_day) {
    const LastNews news = last_news(view, piece.key);
    if (!news.at || piece_day.removed != nullptr) {
        return "";
    }
    const Marched* last = nullptr;
    for (const Marched& march : piece_day.marches) {
        const bool is_told_later =
            last == nullptr || march.kind == MarchKind::retreat || last->kind != MarchKind::retreat;
        last = is_told_later ? &march : last;
    }
    const Town* town = view.map().town_at(*news.at);
    const bool is_told = last != nullptr ? last->path.back() == *news.at
                                         : town != nullptr && town->name == piece_day.battles.back()->name;
    if (is_told) {
        return "";
    }
    return (!news.is_current  ? "was last seen "
            : view.clock.open ? "is now "
                              : "ended the day ") +
           whereabouts(view.map(), *news.at);
}

std::string state_of(const View& view, const Identity& piece) {
    if (const Piece* convoy = view.piece(piece.key);
        convoy != nullptr && convoy->at && piece.kind == PieceKind::convoy) {
        return (convoy->detachment.afloat ? "barges with " : "wagons with ") + food_for(convoy->supplies);
    }
    const LastNews news = last_news(view, piece.key);
    const bool can_starve = uses_supplies(view) || night_has(view.settings, NightPart::sieges);
    const bool carries_food =
        piece.is_detachment() ? can_starve || news.supplies > 0 : piece.kind == PieceKind::corps && uses_supplies(view);
    return news.strength_in(view.theatre->measure) +
           (news.strength > 0 && news.supplies && carries_food ? ", " + food_for(*news.supplies) : "");
}

/// The first clause follows the piece's name. A headquarters goes on as its general, whose fall, if any, comes last.
std::string account_from(const Identity& piece, const std::vector<std::string>& clauses, bool ends_at_night,
                         const std::string& fall) {
    const std::string_view pronoun = piece.kind == PieceKind::headquarters ? "he" : "it";
    std::string account;
    for (const std::string& clause : clauses) {
        const std::string_view when = ends_at_night && &clause == &clauses.back() ? "overnight " : "";
        account += account.empty() ? clause + '.' : ' ' + sentence(fmt::format("{}{} {}", when, pronoun, clause));
    }
    if (fall.empty() || account.find(fall) != std::string::npos) {
        return account;
    }
    return account.empty() ? "lost its general when " + fall + '.' : account + ' ' + sentence(fall);
}

} // namespace

CorpsLine corps_line(const View& view, const Identity& piece) {
    const PieceDay piece_day = day_of_piece(view, piece.key);
    std::vector<std::string> clauses = day_clauses(view, piece, piece_day);
    const std::string night = night_clause(view, piece, piece_day);
    const std::string raising = raising_clause(view, piece);
    const bool stood_all_day = clauses.empty() && raising.empty();
    CorpsLine line{.state = state_of(view, piece), .idle = stood_all_day && night.empty()};
    if (!raising.empty()) {
        clauses.insert(clauses.begin(), raising);
    } else if (piece_day.marches.empty() && piece_day.removed == nullptr && piece_day.battles.empty()) {
        clauses.insert(clauses.begin(), standing_clause(view, piece));
    } else if (view.piece(piece.key) == nullptr && piece_day.battles.empty() && !piece_day.marches.empty() &&
               piece_day.taken.empty()) {
        const std::vector<Place>& trail = piece_day.marches.back().path;
        const Sighting* seen = view.sighting(piece.key);
        const bool is_friend = is_readers_friend(view, piece);
        const std::string_view vanished = is_friend ? "passed out of touch" : "was lost to sight";
        clauses.front() =
            fmt::format("was {}on the march{}, and {} {}", is_friend ? "" : "seen ", way_of(view.map(), trail),
                        seen != nullptr && seen->in_sight ? "halted" : vanished, whereabouts(view.map(), trail.back()));
    }
    if (!piece_day.marches.empty() || !piece_day.battles.empty()) {
        clauses.push_back(closing_clause(view, piece, piece_day));
    }
    std::erase(clauses, "");
    if (stood_all_day && clauses.size() == 1 && !night.empty()) {
        line.account = fmt::format("{}, where it {}.", clauses.front(), night);
        return line;
    }
    if (!night.empty()) {
        clauses.push_back(night);
    }
    line.account = account_from(piece, clauses, !night.empty(), fall_of(view, piece.key));
    return line;
}

} // namespace vedette
