#include "pipeline/rules/movement/entry.hpp"

#include "pipeline/rules/movement/planning.hpp"
#include "pipeline/rules/movement/room.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

/// On the map's edge, if any there is near enough.
std::vector<Place> open_places_near(const Game& game, const Piece& piece, std::span<const Place> entry,
                                    const std::function<bool(Place)>& is_shut) {
    std::map<std::pair<bool, int>, std::vector<Place>> by_merit;
    for (const auto& [place, steps] : ways_of(game, piece).reach(entry, game.settings.get(setting::detour))) {
        if (!is_shut(place)) {
            by_merit[{!game.geometry().on_edge(place), steps}].push_back(place);
        }
    }
    return by_merit.empty() ? std::vector<Place>() : by_merit.begin()->second;
}

std::vector<Place> places_to_try(const Game& game, const Piece& piece, const std::function<bool(Place)>& is_shut) {
    const std::vector<Place>& entry =
        piece.muster.entry.empty() ? game.theatre.side(piece.side).entry : piece.muster.entry;
    const auto chosen = piece.order.enter;
    if (chosen && !(entry.empty() ? game.geometry().on_edge(*chosen) : contains(entry, *chosen))) {
        return {};
    }
    std::vector<Place> open = entry;
    std::erase_if(open, is_shut);
    if (chosen && !is_shut(*chosen)) {
        return {*chosen};
    }
    const std::vector<Place> wanted = chosen ? std::vector{*chosen} : entry;
    if (open.empty()) {
        open = open_places_near(game, piece, wanted, is_shut);
    } else if (chosen) {
        const auto steps_to = [&](Place place) { return game.geometry().distance(*chosen, place); };
        const int least = steps_to(std::ranges::min(open, {}, steps_to));
        std::erase_if(open, [&](Place place) { return steps_to(place) > least; });
    }
    return open.empty() ? wanted : open;
}

} // namespace

std::vector<Place> ways_in(const Game& game, const Piece& piece, const std::function<bool(Place)>& is_shut) {
    const Legs legs = pace_of(piece, game.settings).legs().value_or(Legs());
    const auto is_impassable = [&](Place place) { return !legs.can_take(link_on_to(game.ways, place)); };
    std::vector<Place> places =
        places_to_try(game, piece, [&](Place place) { return is_impassable(place) || is_shut(place); });
    std::erase_if(places, is_impassable);
    return places;
}

} // namespace vedette
