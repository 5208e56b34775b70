#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/campaign.hpp"

namespace vedette {

/// Adds a `<player>` to the campaign, and gives him his commands among the side's pieces.
void read_player(xml::Element& element, const Side& side, Campaign& campaign);

/// For the name of a player or a side: "Public" and "Umpire" always mean those audiences.
void warn_of_reserved_name(const xml::Element& element, const std::string& name);

} // namespace vedette
