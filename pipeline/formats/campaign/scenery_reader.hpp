#pragma once

#include "pipeline/formats/campaign/coordinates.hpp"
#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/map.hpp"

// The parts of a <map> that are written alike with a grid and without.

namespace vedette {

int read_step_miles(xml::Element& map);

/// All but where it is.
Town read_town_details(xml::Element& town);

/// Terrain, boards, coasts, borders and the umpire's picture. With a surveyor, their points may be coordinates.
void read_scenery(xml::Element& element, Map& map, const std::optional<Surveyor>& surveyor);

} // namespace vedette
