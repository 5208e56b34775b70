#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/theatre.hpp"
#include "pipeline/settings/settings.hpp"

namespace vedette {

/// Reads what a <victory> says of aims. The theatre has its map and sides.
void read_aims(xml::Element& victory, const Settings& settings, Theatre& theatre);

} // namespace vedette
