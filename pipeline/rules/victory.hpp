#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Gives the verdict, if the campaign is over. Call it between days; it waits for open battles.
void judge(const Game& game);

bool last_day_is_over(const Game& game);

void end_campaign(const Game& game, std::optional<SideKey> winner, std::string reason);

} // namespace vedette
