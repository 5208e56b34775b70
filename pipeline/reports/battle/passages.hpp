#pragma once

#include "pipeline/reports/battle/cast.hpp"
#include "pipeline/reports/battle/story.hpp"
#include "pipeline/reports/battle/voice.hpp"

#include <functional>

namespace vedette::story {

/// The ground, and how each army came to it.
Passage opening(const Cast& cast, Voice& voice);
/// The day's fight for one objective. Every rout is told, with the weightiest of the other incidents.
Passage fight_for(const Cast& cast, Voice& voice, const std::vector<Incident>& incidents, std::size_t objective);
/// The move before the last in which most happened; nothing if no blood was shed before the last.
std::optional<int> crisis_of(const Cast& cast, const std::vector<Incident>& incidents);
Passage crisis(const Cast& cast, Voice& voice, const std::vector<Incident>& incidents, int move);
/// The verdict, and who earned it.
Passage ending(const Cast& cast, Voice& voice);

/// "the French held the hill, and the wood was contested"
std::string state_of_objectives(const Cast& cast, int moves);
/// What each side lost in some incidents: "the French 1,200 men and the Prussians 800". Empty if neither lost any.
std::string cost_of(const Cast& cast, const std::vector<Incident>& incidents,
                    const std::function<bool(const Incident&)>& counts);

/// Every die of the game.
std::vector<MoveOfDice> dice_of(const Cast& cast);

} // namespace vedette::story
