#include "pipeline/rules/aims.hpp"

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/rules/house/fates.hpp"
#include "pipeline/rules/victory.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::vector<Place> places_of_corps(const Game& game, const SideKey& side) {
    std::vector<Place> places;
    for (const auto& [key, piece] : game.position.pieces) {
        if (game.position.are_friends(piece.side, side) && piece.is_corps() && piece.at) {
            places.push_back(*piece.at);
        }
    }
    return places;
}

/// The line may begin with one step across country.
bool has_line_home(const Game& game, const VictoryAim& aim, const std::vector<Place>& starts) {
    const Occupancy occupancy(game.position, game.geometry());
    return aim.line_to.empty() || std::ranges::any_of(starts, [&](Place start) {
               return game.ways
                   .nearest(start, aim.line_to,
                            [&](const Step& step) {
                                return (step.link.road || step.from == start) &&
                                       occupancy.enemy_at(step.to, aim.side) == nullptr;
                            })
                   .has_value();
           });
}

/// What was done, to follow "The French side"; nothing if it has not been.
using Feat = std::optional<std::string>;

Feat has_taken(const Game& game, const VictoryAim& aim) {
    std::vector<std::string> names;
    bool is_alone = true;
    for (const Place place : aim.places) {
        const SideKey* holder = find_in(game.position.holdings, place);
        if (holder == nullptr || !game.position.are_friends(*holder, aim.side) || !has_line_home(game, aim, {place})) {
            return std::nullopt;
        }
        names.push_back(game.map().name(place));
        is_alone = is_alone && *holder == aim.side;
    }
    return (is_alone ? "has taken " : "has, with its allies, taken ") + list_of(names);
}

/// An army that leaves in time of peace has not been driven off.
Feat has_driven_off(const Game& game, const VictoryAim& aim) {
    const bool is_there = std::ranges::any_of(game.position.pieces, [&](const auto& entry) {
        const Piece& piece = entry.second;
        const bool is_at_peace = piece.side != aim.side && !game.at_war(piece.side, aim.side);
        return piece.army == aim.army && piece.is_corps() && (piece.in_play() || is_at_peace);
    });
    return !is_there && has_line_home(game, aim, places_of_corps(game, aim.side))
               ? Feat(fmt::format("has driven the {} from the map", aim.army))
               : std::nullopt;
}

Feat has_broken_through(const Game& game, const VictoryAim& aim) {
    int strength = 0;
    std::optional<Place> where;
    for (const auto& [key, piece] : game.position.pieces) {
        if (game.position.are_friends(piece.side, aim.side) && piece.is_corps() && piece.presence == Presence::left &&
            piece.departure.broke_through && piece.departure.from && contains(aim.places, *piece.departure.from)) {
            strength += piece.strength();
            where = piece.departure.from;
        }
    }
    if (!where || strength < aim.strength || !has_line_home(game, aim, {*where})) {
        return std::nullopt;
    }
    const Town* near = game.map().nearest_town(*where);
    return fmt::format("has broken through near {} with {}", game.map().name(near != nullptr ? near->at : *where),
                       strength_text(strength, game.theatre.measure));
}

Feat feat_of(const Game& game, const VictoryAim& aim) {
    switch (aim.kind) {
    case AimKind::take: return has_taken(game, aim);
    case AimKind::drive_off: return has_driven_off(game, aim);
    case AimKind::break_through: break;
    }
    return has_broken_through(game, aim);
}

} // namespace

void judge_by_aims(const Game& game) {
    const VictoryTerms& terms = game.theatre.victory;
    for (const VictoryAim& aim : terms.aims) {
        if (const Feat feat = feat_of(game, aim); feat && !is_out(game.position, aim.side)) {
            end_campaign(game, aim.side,
                         fmt::format("The {} side {}{}.", game.theatre.side(aim.side).name, *feat,
                                     aim.line_to.empty() ? "" : ", and its road home is open"));
            return;
        }
    }
    if (terms.otherwise && !is_out(game.position, *terms.otherwise) && last_day_is_over(game)) {
        end_campaign(game, terms.otherwise,
                     fmt::format("The {} side has held out to the close of the last day.",
                                 game.theatre.side(*terms.otherwise).name));
    }
}

} // namespace vedette
