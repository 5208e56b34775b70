#pragma once

#include "pipeline/view/view.hpp"
#include "renderers/document/data.hpp"

namespace vedette {

/// Whether a ruling of the day gave the reader a command.
bool was_handed_a_command(const View& view);

/// What a player needs who has read none of the earlier dispatches: his place in the army, and his troops.
document::Data handover_data(const View& view);

} // namespace vedette
