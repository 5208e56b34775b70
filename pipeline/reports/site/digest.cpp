#include "pipeline/reports/site/digest.hpp"

#include "pipeline/reports/battle/battle_report.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/words/battle_part.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/corps_line.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/news.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/rules_in_force.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/combat/battlefield.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/view/aliases.hpp"
#include "pipeline/view/last_news.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

BattleDigest battle_digest(const View& view, const Battle& battle) {
    BattleDigest digest{
        .id = battle.id.text,
        .title = battle_title(view, battle),
        .name = battle.name,
        .day = battle.day,
        .result = battle_result(view, battle),
        .summary = paragraph({battle_background(view, battle), battle_outcome(view, battle)}),
    };
    for (const Combatant& combatant : battle.combatants) {
        digest.pieces.push_back(combatant.key.text);
        digest.losses[combatant.side.text] = figures_of_side(battle, combatant.side).losses;
    }
    if (const Town* town = town_of_battle(view.map(), battle)) {
        digest.town = view.map().reference(town->at);
    }
    return digest;
}

PieceDigest piece_digest(const View& view, const Identity& piece) {
    PieceDigest digest{piece.key.text, piece.name,  piece.kind,     piece.side.text,
                       piece.army,     piece.group, piece.commander};
    const PieceDay piece_day = day_of_piece(view, piece.key);
    const Piece* known = view.piece(piece.key);
    if (const LastNews news = last_news(view, piece.key); news.day == view.clock.day) {
        digest.strength = news.strength;
        digest.is_rough = news.is_rough;
    }
    if (known != nullptr) {
        digest.known_in_full = true;
        digest.supplies = known->in_play() && eats(view, *known) ? known->supplies : -1;
    } else if (!piece_day.battles.empty()) {
        const Battle& battle = *piece_day.battles.back();
        for (const Unit& unit : battle.combatant(piece.key).units) {
            digest.units.push_back(return_of(battle.after(unit), view.theatre->measure));
        }
    }
    if ((digest.strength >= 0 || !piece_day.battles.empty()) &&
        (known == nullptr || known->presence != Presence::waiting)) {
        digest.account = corps_line(view, piece).account;
    }
    return digest;
}

struct TownTraffic {
    std::vector<std::string> passed;
    std::vector<std::string> left;
    std::vector<std::string> came;
    std::vector<std::string> stayed;
};

void note_traffic(const View& view, const Identity& piece, std::map<Place, TownTraffic>& towns) {
    const LastNews news = last_news(view, piece.key);
    const std::optional<Place> at = news.day == view.clock.day ? news.at : std::nullopt;
    std::vector<Place> path;
    bool entered = false;
    for (const Marched& march : day_of_piece(view, piece.key).marches) {
        entered = entered || march.kind == MarchKind::entry;
        path.insert(path.end(), march.path.begin(), march.path.end());
    }
    if (at) {
        (path.empty() ? towns[*at].stayed : towns[*at].came).push_back(in_prose(piece));
    }
    for (const Place place : path) {
        std::vector<std::string>& list = place == path.front() && !entered ? towns[place].left : towns[place].passed;
        if (place != at && !contains(list, in_prose(piece))) {
            list.push_back(in_prose(piece));
        }
    }
}

std::map<std::string, std::string> town_digests(const View& view) {
    std::map<Place, TownTraffic> traffic;
    for (const Identity* piece : known_pieces(view)) {
        note_traffic(view, *piece, traffic);
    }
    const auto told = [](const std::vector<std::string>& names, std::string_view deed) {
        return names.empty() ? "" : sentence(fmt::format("{} {}", some_of(names), deed));
    };
    std::map<std::string, std::string> towns;
    for (const auto& [place, there] : traffic) {
        if (view.map().town_at(place) != nullptr) {
            towns[view.map().reference(place)] =
                paragraph({told(there.left, "marched out"), told(there.passed, "passed through"),
                           told(there.came, "marched in"), told(there.stayed, "lay in the town")});
        }
    }
    for (const Battle& battle : view.battles) {
        for (const auto& [place, fight] : towns_fought_for(view, battle)) {
            std::string& text = towns[view.map().reference(place)];
            text = paragraph({text, fight});
        }
    }
    for (const PlaceTaken* taken : events_of<PlaceTaken>(view.events)) {
        std::string& text = towns[view.map().reference(taken->place)];
        text = paragraph({text, fmt::format("The town passed to {}.", nation_of(view, taken->side).name)});
    }
    return towns;
}

} // namespace

Digest digest_of(const View& view) {
    const std::vector<News> news = news_of(view);
    Digest digest{view.clock.day, day_title(view, news), news.front().headline, day_summary(news), map_alt_text(view)};
    for (const Battle& battle : view.battles) {
        digest.battles.push_back(battle_digest(view, battle));
    }
    if (has_histories(view.audience)) {
        for (const Identity* piece : known_pieces(view)) {
            if (!is_alias(piece->key)) { // A force without a name has no history.
                digest.pieces.push_back(piece_digest(view, *piece));
            }
        }
        digest.towns = town_digests(view);
        for (const NumberReturn& each : number_returns(view)) {
            if (!each.owner.place || view.map().town_at(*each.owner.place) != nullptr) {
                digest.numbers[numbers_label(view.map(), each.owner)] = view.numbers.of(each.owner)->values;
            }
        }
    }
    return digest;
}

std::string numbers_label(const Map& map, const Owner& owner) {
    return fmt::format("{} {}", name_of(owner.level()),
                       owner.piece   ? owner.piece->text
                       : owner.place ? map.geometry->key(*owner.place)
                                     : owner.side.value_or(SideKey{}).text);
}

std::vector<const BattleDigest*> Chronicle::battles() const {
    std::vector<const BattleDigest*> battles;
    std::map<std::string_view, std::size_t> places;
    for (const Digest& day : days) {
        for (const BattleDigest& battle : day.battles) {
            const std::size_t place = places.emplace(battle.id, battles.size()).first->second;
            battles.resize(places.size());
            battles[place] = &battle;
        }
    }
    return battles;
}

std::string Chronicle::date_of(int day) const {
    const Theatre& theatre = *latest->theatre;
    return theatre.start.grain != DateGrain::day || latest->date().year > theatre.start.year
               ? long_date(theatre.date_of(day))
               : short_date(theatre.date_of(day));
}

} // namespace vedette
