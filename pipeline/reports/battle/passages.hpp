#pragma once

#include "pipeline/reports/battle/cast.hpp"
#include "pipeline/reports/battle/story.hpp"
#include "pipeline/reports/battle/voice.hpp"

namespace vedette::story {

/// The ground, and who came to it unready.
Passage opening(const Cast& cast, Voice& voice);
bool was_fought_for(const Sector& sector);
/// Who fought for one objective and when, the blows that had most to do with how it went, and the cost.
Passage fight_for(const Cast& cast, Voice& voice, std::size_t objective);
Passage crisis(const Cast& cast, Voice& voice, int move);
/// How the field was left, and the verdict with its reason.
Passage ending(const Cast& cast, Voice& voice);

/// "the French held the hill, and the wood was contested"
std::string state_of_objectives(const Cast& cast, int moves);
/// "the French 1,200 men and the Prussians 800". Empty if neither lost any.
std::string cost_of(const Cast& cast, const Losses& lost);

/// Every blow and every die of the game.
std::vector<MoveOfDice> dice_of(const Cast& cast, Voice& voice);

} // namespace vedette::story
