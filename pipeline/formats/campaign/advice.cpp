#include "pipeline/formats/campaign/advice.hpp"

#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/footing.hpp"
#include "pipeline/rules/parts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

const Location whole_campaign{"campaign.xml"};

void advise_on_supply(const Campaign& campaign, const Side& side, Diagnostics& diagnostics) {
    const auto is_ours = [&](const Depot& depot) { return depot.side == side.key; };
    if (std::ranges::none_of(campaign.depots, is_ours)) {
        diagnostics.warn(whole_campaign,
                         fmt::format("the {} side has no depot, so its corps will starve once they have eaten what "
                                     "they carry. Add one, as in <depot at=\"...\" supplies=\"4\" main=\"yes\"/>.",
                                     side.name));
    } else if (std::ranges::none_of(campaign.depots,
                                    [&](const Depot& depot) { return is_ours(depot) && depot.main; })) {
        diagnostics.warn(whole_campaign,
                         fmt::format("the {} side has no main depot, so nothing comes to it by a main supply "
                                     "route. Add main=\"yes\" to one.",
                                     side.name));
    }
}

void advise_on_roads(const Map& map, Diagnostics& diagnostics) {
    for (const Road& road : map.roads) {
        const auto slant = std::ranges::adjacent_find(
            road.path, [&](Place a, Place b) { return map.geometry->corners(a, b).has_value(); });
        if (slant != road.path.end()) {
            diagnostics.warn(whole_campaign,
                             fmt::format("the road from {} to {} is diagonal, so nobody can use it while "
                                         "movement.diagonals is no. Give it a waypoint at the corner.",
                                         map.name(*slant), map.name(*(slant + 1))));
        }
    }
}

void advise_on_water(const Campaign& campaign, Diagnostics& diagnostics) {
    const Map& map = campaign.map();
    const auto is_wet = [&](Place place) { return is_water(map.terrain_at(place)); };
    const auto warn_if_adrift = [&](Place place, const std::string& what) {
        if (is_wet(place) && !has_road(map, place)) {
            diagnostics.warn(whole_campaign,
                             fmt::format("{} is at {}, which is {}, and no road leads there. Move it, or "
                                         "take that place out of the {}.",
                                         what, map.reference(place), map.ground_at(place).name,
                                         map.ground_at(place).name));
        }
    };
    for (const Town& town : map.towns) {
        warn_if_adrift(town.at, town.name);
    }
    for (const Depot& depot : campaign.depots) {
        warn_if_adrift(depot.at, "a depot of the " + campaign.theatre->side(depot.side).name + " side");
    }
    for (const Side& side : campaign.theatre->sides) {
        std::ranges::for_each(side.entry,
                              [&](Place at) { warn_if_adrift(at, "an entry of the " + side.name + " side"); });
    }
    for (const Piece& piece : campaign.pieces) {
        std::ranges::for_each(piece.muster.entry, [&](Place at) { warn_if_adrift(at, "an entry of " + piece.name); });
    }
    for (const Road& road : map.roads) {
        if (const auto wet = std::ranges::find_if(road.path, is_wet); wet != road.path.end()) {
            diagnostics.warn(whole_campaign,
                             fmt::format("the road from {} to {} runs over water at {}, so it is a causeway "
                                         "that anyone can march along. If it should not be, take it round.",
                                         map.name(road.path.front()), map.name(road.path.back()), map.name(*wet)));
        }
    }
}

} // namespace

void advise(const Campaign& campaign, Diagnostics& diagnostics) {
    const Settings settings = campaign.rules.on_day(1);
    for (const Side& side : campaign.theatre->sides) {
        if (night_has(settings, NightPart::eat)) {
            advise_on_supply(campaign, side, diagnostics);
        }
    }
    for (const Piece& piece : campaign.pieces) {
        if (!piece.at && !piece.order.target && piece.muster.entry.empty() &&
            campaign.theatre->side(piece.side).entry.empty()) {
            diagnostics.warn(
                campaign.listed_at.at(piece.key),
                fmt::format("{} starts off the map and its side has no entry, so its orders must say where on the "
                            "edge it comes on. Give it an at, or its side an entry.",
                            piece.name));
        }
    }
    for (const Player& player : campaign.players) {
        if (std::ranges::none_of(campaign.pieces,
                                 [&](const Piece& piece) { return piece.command.includes(player.key); })) {
            diagnostics.warn(whole_campaign,
                             fmt::format("{} commands nothing, so none of his orders can be taken. Give him "
                                         "commands=\"...\", or hand him a command by a ruling.",
                                         player.name));
        }
    }
    for (const auto& [place, side] : campaign.holdings) {
        if (!campaign.theatre->can_be_held(place)) {
            diagnostics.warn(whole_campaign, fmt::format("{} is not one of the places that the campaign is for, so it "
                                                         "does not matter who holds it. Add it to <victory>.",
                                                         campaign.map().name(place)));
        }
    }
    if (!settings.get(setting::diagonals)) {
        advise_on_roads(campaign.map(), diagnostics);
    }
    advise_on_water(campaign, diagnostics);
    const VictoryTerms& terms = campaign.theatre->victory;
    if ((!terms.hold.empty() || terms.battle_points > 0 || terms.loss_points > 0) && !terms.last_day) {
        diagnostics.warn(whole_campaign,
                         "<victory> has no last-day, so the campaign goes on until you end it by a ruling.");
    }
}

} // namespace vedette
