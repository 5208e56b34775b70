#pragma once

#include "pipeline/view/view.hpp"
#include "renderers/map/scene.hpp"

namespace vedette {

/// The colour is the army's if it has its own, and otherwise the side's.
map::Livery livery_of(const Theatre& theatre, const SideKey& side, const std::string& army = {});

/// Adds a counter or a flag for each piece on the map that the view knows, and for each sighting.
void add_known_pieces(map::Scene& scene, const View& view);

/// Adds a counter or a flag for each of those who came to a battle, at the strength that they brought.
void add_combatants(map::Scene& scene, const View& view, const Battle& battle);

} // namespace vedette
