#pragma once

#include "pipeline/house/agent.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// Carries out a `<raise>`: at its place, or as near as there is room. Null, with a warning, if it could not be.
Piece* raise_formation(const Game& game, const house::Deed& deed, house::Reckoner& reckoner);

} // namespace vedette
