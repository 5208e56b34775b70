#include "pipeline/knowledge/scouting_settings.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/reports/words/distances.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/news.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/rules_in_force.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// More than this are left to the corps's own lines.
constexpr std::size_t most_meetings = 2;

/// A corps whose place tonight is known, and that was in no battle.
struct Outpost {
    const Identity* piece = nullptr;
    Place at;
};

std::vector<Outpost> outposts_of(const View& view) {
    std::vector<Outpost> outposts;
    for (const Identity* piece : known_pieces(view)) {
        const Sighting* seen = view.sighting(piece->key);
        const std::optional<Place> at = view.place_of(piece->key);
        if (piece->kind == PieceKind::corps && at && (seen == nullptr || seen->in_sight) &&
            day_of_piece(view, piece->key).battles.empty()) {
            outposts.push_back({piece, *at});
        }
    }
    return outposts;
}

/// The umpire's own pages do not repeat what he knows that nobody saw.
bool is_mere_hearsay(const View& view, const Sighted& sighted) {
    return std::ranges::any_of(view.hearsay, [&](const Hearsay& each) {
        const Sighting& news = each.sighting;
        const Provenance& behind = news.provenance.value();
        return news.key == sighted.piece && news.at == sighted.at && news.day == view.clock.day &&
               (behind.source != NewsSource::distant_sight || behind.at != news.at);
    });
}

/// Whether its finder has been nowhere today from which even scouts could have seen it.
bool is_beyond_patrols(const View& view, const Sighted& sighted) {
    const Piece* finder = view.piece(sighted.by);
    if (finder == nullptr || !finder->at) {
        return false;
    }
    const int reach =
        setting_for(view, setting::sight, finder->key) + setting_for(view, setting::scouts_range, finder->key);
    const auto is_far = [&](Place place) { return view.map().geometry->distance(place, sighted.at) > reach; };
    return is_far(*finder->at) &&
           std::ranges::all_of(day_of_piece(view, finder->key).marches,
                               [&](const Marched& march) { return std::ranges::all_of(march.path, is_far); });
}

std::optional<News> sighting_news(const View& view) {
    std::vector<PieceKey> told;
    std::vector<std::string> meetings;
    std::string headline;
    std::string_view patrols;
    for (const Sighted* sighted : events_of<Sighted>(view.events)) {
        const Identity* seen = view.identity(sighted->piece);
        if (seen == nullptr || seen->kind == PieceKind::headquarters || contains(told, seen->key) ||
            contains(told, sighted->by) || !day_of_piece(view, seen->key).battles.empty() ||
            meetings.size() == most_meetings || is_mere_hearsay(view, *sighted)) {
            continue;
        }
        const std::string where = locality(view.map(), sighted->at);
        if (meetings.empty()) {
            headline = view.audience.side ? nation_of(view, seen->side).says("are", "is") + " sighted " + where
                                          : "the outposts meet " + where;
        }
        const int turn = view.clock.day + static_cast<int>(meetings.size());
        if (is_beyond_patrols(view, *sighted)) {
            meetings.push_back(
                fmt::format("word reached {} that {} was {}", in_prose(view, sighted->by), in_prose(*seen), where));
        } else {
            patrols =
                patrols.empty() ? one_of("", turn, {"patrols from", "the vedettes of", "scouts from"}) : "those of";
            meetings.push_back(fmt::format("{} {} {} {} {}", patrols, in_prose(view, sighted->by),
                                           one_of("", turn, {"found", "sighted", "came upon"}), in_prose(*seen),
                                           where));
        }
        told.insert(told.end(), {sighted->piece, sighted->by});
    }
    if (meetings.empty()) {
        return std::nullopt;
    }
    return News{Weight::contact, headline, sentence(clauses_joined(meetings))};
}

struct StandOff {
    Outpost first;
    Outpost second;
    int steps = 0;
};

/// Enemies in contact: the closest first, and of those, any at a place that the campaign is for.
std::vector<StandOff> stand_offs_in(const View& view) {
    const auto is_prize = [&](const Outpost& outpost) { return contains(view.theatre->victory.hold, outpost.at); };
    std::vector<StandOff> stand_offs;
    const std::vector<Outpost> outposts = outposts_of(view);
    for (auto one = outposts.begin(); one != outposts.end(); ++one) {
        for (auto other = one + 1; other != outposts.end(); ++other) {
            const int steps = view.map().geometry->distance(one->at, other->at);
            if (view.at_war(one->piece->side, other->piece->side) &&
                steps <= setting_for(view, setting::sight, one->piece->key)) {
                stand_offs.push_back(is_prize(*other) ? StandOff{*other, *one, steps} : StandOff{*one, *other, steps});
            }
        }
    }
    std::ranges::stable_sort(stand_offs, {}, [&](const StandOff& stand_off) {
        return std::pair(stand_off.steps, !is_prize(stand_off.first));
    });
    return stand_offs;
}

std::optional<News> facing_news(const View& view) {
    const Map& map = view.map();
    const std::vector<StandOff> stand_offs = stand_offs_in(view);
    std::vector<const Identity*> told;
    std::vector<std::string> sentences;
    for (const StandOff& stand_off : stand_offs) {
        if (contains(told, stand_off.first.piece) || contains(told, stand_off.second.piece) ||
            sentences.size() == most_meetings) {
            continue;
        }
        told.insert(told.end(), {stand_off.first.piece, stand_off.second.piece});
        sentences.push_back(sentence(fmt::format(
            "{}, {} {} {}, {} to the {}", locality(map, stand_off.first.at), in_prose(*stand_off.first.piece),
            one_of("", view.clock.day + static_cast<int>(sentences.size()),
                   {"faced", "kept watch on", "stood opposite"}),
            in_prose(*stand_off.second.piece), miles_between(map, stand_off.first.at, stand_off.second.at),
            map.bearing(stand_off.first.at, stand_off.second.at))));
    }
    if (stand_offs.empty()) {
        return std::nullopt;
    }
    const std::string_view headline =
        one_of("", view.clock.day, {"the armies face each other", "watching and waiting", "a stand-off"});
    return News{Weight::facing, fmt::format("{} {}", headline, locality(map, stand_offs.front().first.at)),
                paragraph(sentences)};
}

} // namespace

std::optional<News> contact_news(const View& view) {
    const std::optional<News> sighted = sighting_news(view);
    return sighted ? sighted : facing_news(view);
}

} // namespace vedette
