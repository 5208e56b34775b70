#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// At dawn the depots load the convoys that have been asked for, as far as their stock goes.
void load_convoys(const Game& game, std::vector<Requisition> requisitions);

/// The `convoys` part of the night: each goes a day's journey, past any ambush, and unloads if it has arrived.
void drive_convoys(const Game& game);

} // namespace vedette
