#pragma once

#include "pipeline/model/campaign.hpp"
#include "pipeline/model/position.hpp"

namespace vedette {

/// The place of a later map that has the same reference, if there is one.
std::optional<Place> same_place(Place place, const Map& before, const Map& after);

/// The town of a later map that has the same first name, or null.
const Town* same_town(const Town& town, const Map& after);

/// The position on the map of a later version of its campaign. Things keep their references, but a town that is moved
/// takes its depot, its garrison, its holder and the orders for it along. What is only remembered of a place that has
/// gone is forgotten, and an order that names one lapses.
/// Nothing, and an error for each, if anything else is on such a place.
std::optional<Position> on_redrawn_map(Position position, const Campaign& before, const Campaign& after,
                                       Diagnostics& diagnostics);

} // namespace vedette
