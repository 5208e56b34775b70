#pragma once

#include "pipeline/model/campaign.hpp"

namespace vedette {

/// Warns of what is allowed, but is probably not what the umpire meant.
void advise(const Campaign& campaign, Diagnostics& diagnostics);

} // namespace vedette
