#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/campaign.hpp"

namespace vedette {

/// Adds the `<player>`s of a side to the campaign, and gives them their commands among the side's pieces.
void read_players(xml::Element& side_element, const Side& side, Campaign& campaign);

/// For the name of a player or a side: "Public" and "Umpire" always mean those audiences.
void warn_of_reserved_name(const xml::Element& element, const std::string& name);

} // namespace vedette
