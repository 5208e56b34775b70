#pragma once

#include "pipeline/knowledge/lookout.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// Gives `side`, or under commander's fog only `pieces` of it if there are any, news that a force was seen today.
///
/// Of `sighting` it takes the key, the place and the strength, which is rounded as any other is. If the key is of a
/// real piece, the rest is that piece's as it would be seen, and so is a strength of 0. Otherwise it takes the name,
/// side and arm too. Those who have the force in sight take no notice, and it is false if nobody does.
bool plant_sighting(Position& position, const Theatre& theatre, const Settings& settings, Events& events,
                    const SideKey& side, std::span<const PieceKey> pieces, const Sighting& sighting,
                    NewsSource source = NewsSource::umpire);

/// At night, after the last look round, each side's spies bring its commanders-in-chief news of enemies out of sight.
void hear_spies(Position& position, const Conditions& conditions, Events& events);

/// All that anyone believes on less than a clear sight, by side.
std::vector<Hearsay> hearsay_in(const Position& position);

} // namespace vedette
