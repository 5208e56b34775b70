#pragma once

#include "pipeline/model/campaign.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// Brings the position into line with campaign.xml: adds what is new there, and takes over names, grades and commands.
/// Places, strengths and supplies are read only when a thing first appears.
void muster(const Game& game, const Campaign& campaign);

/// Where a piece that the position lacks will appear, if on the map. A headquarters joins its corps where that now is.
std::optional<Place> place_of_newcomer(const Piece& listed, const Position& position);

} // namespace vedette
