#pragma once

#include "pipeline/formats/campaign/coordinates.hpp"
#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/map.hpp"
#include "pipeline/support/files.hpp"

// The parts of a <map> that are written alike with a grid and without.

namespace vedette {

int read_step_miles(xml::Element& map);

/// All but where it is.
Town read_town_details(xml::Element& town);

/// Terrain, boards, coasts, borders and the umpire's picture. With a surveyor, their points may be coordinates.
void read_scenery(xml::Element& element, Map& map, const std::optional<Surveyor>& surveyor);

/// Reports a `<picture>` whose file is not a PNG or JPEG in the campaign's folder.
void look_for_picture(const xml::Node& campaign, const Path& folder, Diagnostics& diagnostics);

} // namespace vedette
