#pragma once

#include "pipeline/reports/battle/story.hpp"

namespace vedette {

/// The story of a fight between dice pools: why each side had its dice and, once they are thrown, a picture of them and
/// what they did. It is empty if the umpire gave the result without dice.
BattleStory dice_story(const View& view, const Battle& battle);

} // namespace vedette
