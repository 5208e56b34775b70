#include "pipeline/reports/map/scene_of.hpp"

#include "pipeline/reports/account/account.hpp"
#include "pipeline/reports/map/counters_of.hpp"
#include "pipeline/reports/map/errands.hpp"
#include "pipeline/reports/map/land_of.hpp"
#include "pipeline/reports/map/standing.hpp"
#include "pipeline/reports/map/terms_of.hpp"
#include "pipeline/reports/words/battle_camps.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string whose_map(const View& view) {
    if (const Player* player = view.audience.player ? view.player(*view.audience.player) : nullptr) {
        return "As known to " + player->name;
    }
    if (view.audience.side) {
        return fmt::format("The {} view", view.theatre->side(*view.audience.side).name);
    }
    if (view.audience.kind == AudienceKind::umpire) {
        return "The umpire’s view";
    }
    return view.whole ? "The whole position" : "What is publicly known";
}

std::string hour_of_map(const Clock& clock) {
    if (clock.day == 0) {
        return "before the first march";
    }
    if (!clock.open) {
        return "at nightfall";
    }
    if (clock.next == Stage::move) {
        return "as the day goes on";
    }
    return clock.next == Stage::fight ? "before the fighting" : "towards evening";
}

/// The sides, each followed by those of its armies that have colours of their own.
std::vector<map::Force> forces_of(const View& view) {
    const Theatre& theatre = *view.theatre;
    std::vector<map::Force> forces;
    for (const Side& side : theatre.sides) {
        const std::string standing = standing_in_words(view, side.key);
        forces.push_back({side.name, livery_of(theatre, side.key), standing});
        for (const Army& army : side.armies) {
            const map::Livery livery = livery_of(theatre, side.key, army.name);
            if (find_by(forces, &map::Force::livery, livery) == nullptr) {
                forces.push_back({army.name, livery, standing});
            }
        }
    }
    return forces;
}

map::Scene bare_scene(const View& view, std::string title, int day) {
    map::Scene scene{.title = std::move(title),
                     .date = long_date(view.theatre->date_of(day)),
                     .day = day == 0 ? "The eve of the campaign" : fmt::format("Day {}", day),
                     .forces = forces_of(view),
                     .terms = terms_of(*view.theatre)};
    scene.day = scene.terms(scene.day);
    for (const Border& bridge : view.broken_bridges) {
        scene.changed_crossings.push_back({bridge.low.index(), bridge.high.index(), map::CrossingKind::broken_bridge});
    }
    return scene;
}

/// A piece's marches of the day, joined where one goes on from another. Only fighting pieces leave arrows.
std::vector<map::March> marches_of(const View& view, const Identity& piece) {
    if (piece.kind == PieceKind::headquarters || piece.kind == PieceKind::tail) {
        return {};
    }
    const map::Livery livery = livery_of(*view.theatre, piece.side, piece.army);
    std::vector<map::March> marches;
    for (const Marched* marched : events_of<Marched>(view.events)) {
        if (marched->piece != piece.key || marched->path.size() < 2) {
            continue;
        }
        const bool retreat = marched->kind == MarchKind::retreat || marched->kind == MarchKind::withdrawal;
        const std::vector<map::CellIndex> path = cells_of(marched->path);
        if (!marches.empty() && marches.back().retreat == retreat && marches.back().path.back() == path.front()) {
            marches.back().path.insert(marches.back().path.end(), path.begin() + 1, path.end());
        } else {
            marches.push_back({path, livery, retreat});
        }
    }
    const Sighting* seen = view.sighting(piece.key);
    if (marches.empty() && seen != nullptr && seen->day == view.clock.day && seen->trail.size() > 1) {
        marches.push_back({cells_of(seen->trail), livery});
    }
    return marches;
}

/// An objective within a side's ground is shaded too, or it would look like a hole.
std::vector<map::Territory> territories_of(const View& view) {
    std::vector<map::Territory> territories;
    for (const Side& side : view.theatre->sides) {
        const std::vector<Place> ground = territory_of(view, side.key);
        const auto is_its_ground = [&](Place place) { return std::ranges::binary_search(ground, place); };
        std::vector<Place> shaded = ground;
        std::ranges::copy_if(view.theatre->victory.hold, std::back_inserter(shaded), [&](Place place) {
            const SideKey* holder = find_in(view.holdings, place);
            return holder != nullptr && *holder == side.key &&
                   std::ranges::any_of(view.map().geometry->neighbours(place), is_its_ground);
        });
        if (!ground.empty()) {
            territories.push_back({cells_of(shaded), livery_of(*view.theatre, side.key), side.name + "-held ground"});
        }
    }
    return territories;
}

map::Battle drawn_battle(const View& view, const Battle& battle) {
    const Battlefield field = story::field_of(view, battle);
    return {field.place.index(), field.towards ? std::optional(field.towards->index()) : std::nullopt,
            cells_of(battle.table), battle.result.has_value()};
}

std::string battle_subtitle(const View& view, const Battle& battle) {
    const std::string opening = "The armies as battle was joined";
    if (!battle.result) {
        return opening + "; it is yet to be fought";
    }
    const auto& winner = battle.result->winner;
    if (!winner) {
        return opening + "; it was drawn";
    }
    if (sides_in(battle, *winner).size() > 1) {
        return fmt::format("{}; {} won", opening, camp_called(view, battle, *winner).name);
    }
    return fmt::format("{}; the {} side won", opening, view.theatre->side(*winner).name);
}

} // namespace

std::string map_subtitle(const View& view) {
    return whose_map(view) + ", " + hour_of_map(view.clock);
}

map::Scene scene_of(const View& view) {
    const Theatre& theatre = *view.theatre;
    map::Scene scene = bare_scene(view, theatre.name, view.clock.day);
    scene.subtitle = scene.terms(map_subtitle(view));
    if (view.audience.side) {
        scene.subtitle_colour = livery_of(theatre, *view.audience.side).colour;
    }
    add_known_pieces(scene, view);
    for (const Piece& piece : view.pieces) {
        std::ranges::move(marches_of(view, piece), std::back_inserter(scene.marches));
    }
    for (const Sighting& seen : view.sightings) {
        std::ranges::move(marches_of(view, seen), std::back_inserter(scene.marches));
    }
    scene.errands = errands_of(view);
    for (const Depot& depot : view.depots) {
        scene.depots.push_back({depot.at.index(), livery_of(theatre, depot.side), std::to_string(depot.supplies),
                                depot.main,
                                std::ranges::any_of(events_of<SupplyCut>(view.events),
                                                    [&](const SupplyCut* cut) { return cut->depot == depot.at; })});
    }
    for (const Place place : theatre.victory.hold) {
        const SideKey* holder = find_in(view.holdings, place);
        scene.objectives.push_back(
            {place.index(), holder != nullptr ? std::optional(livery_of(theatre, *holder)) : std::nullopt});
    }
    scene.territories = territories_of(view);
    std::ranges::transform(view.battles, std::back_inserter(scene.battles),
                           [&](const Battle& battle) { return drawn_battle(view, battle); });
    return scene;
}

map::Scene scene_of(const View& view, const Battle& battle) {
    map::Scene scene = bare_scene(view, "The battle of " + battle.name, battle.day);
    scene.subtitle = battle_subtitle(view, battle);
    add_combatants(scene, view, battle);
    for (const Combatant& combatant : battle.combatants) {
        const map::CellIndex at = combatant.at.index();
        std::vector<map::March> marches = marches_of(view, combatant);
        std::erase_if(marches, [&](const map::March& march) {
            return (march.retreat ? march.path.front() : march.path.back()) != at;
        });
        const bool approach_known =
            std::ranges::any_of(marches, [](const map::March& march) { return !march.retreat; });
        if (!approach_known && combatant.came_from && combatant.kind != PieceKind::headquarters) {
            marches.push_back(
                {{combatant.came_from->index(), at}, livery_of(*view.theatre, combatant.side, combatant.army)});
        }
        std::ranges::move(marches, std::back_inserter(scene.marches));
    }
    scene.battles = {drawn_battle(view, battle)};
    return scene;
}

} // namespace vedette
