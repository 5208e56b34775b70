#pragma once

#include "pipeline/model/campaign.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// Brings the position into line with campaign.xml: adds what is new there, and takes over names, grades and commands.
/// Places, strengths and supplies are read only when a thing first appears.
void muster(const Game& game, const Campaign& campaign);

/// Reports the edits to campaign.xml that `muster` cannot follow without losing something.
void check_muster(const Position& position, const Campaign& campaign, Diagnostics& diagnostics);

} // namespace vedette
