#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Whether a house rule has put that side out of the campaign.
bool is_out(const Position& position, const SideKey& side);

/// Ends the campaign if a house rule has said who wins, or has left nobody at war. Otherwise it takes the forces and
/// places of each side that is out.
void judge_fates(const Game& game);

} // namespace vedette
