#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Gives each corps what lay unguarded on the places that it has marched through since the stage began, and where it
/// stands: depots, convoys and militia towns. Guerrillas get out of its way. None of those moves while corps do, so it
/// is enough to call this once the marching is over.
void take_prizes(const Game& game);

} // namespace vedette
