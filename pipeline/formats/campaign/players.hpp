#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/campaign.hpp"

namespace vedette {

/// Adds a `<player>` to the campaign, and gives him his commands among the side's pieces.
void read_player(xml::Element& element, const Side& side, Campaign& campaign);

} // namespace vedette
