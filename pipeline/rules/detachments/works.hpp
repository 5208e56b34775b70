#pragma once

#include "pipeline/rules/game.hpp"

namespace vedette {

/// Before the march, each corps does the tasks that are for the place where it stands and that take no time.
void work_at_dawn(const Game& game);

/// The `works` part of the night: corps that have arrived do their tasks, and garrisons open their depots.
void work_at_dusk(const Game& game);

} // namespace vedette
