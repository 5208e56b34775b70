#pragma once

#include "pipeline/reports/words/addresses.hpp"

namespace vedette {

/// Adds to a day's data what only a side or a player is told: his command, the enemy, and what is wanted of him.
void add_dispatch(document::Data& data, const View& view, const Links& links, bool new_to_command);

} // namespace vedette
