#pragma once

#include "pipeline/reports/battle/story.hpp"

namespace vedette {

/// The story of a battle that a results table settled: how it ended, and who suffered most. The umpire's also has each
/// throw, with its figures and its row. It is empty while the battle waits, and if the umpire gave the result without
/// dice.
BattleStory table_story(const View& view, const Battle& battle);

} // namespace vedette
