#pragma once

#include "pipeline/model/requests/play.hpp"
#include "pipeline/support/date.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/files.hpp"

#include <array>

namespace vedette {

/// Writes a campaign that starts on the day after `old` stopped, with a seed of its own, and with the same map,
/// players, house rules, mail and blog settings, and templates. Throws Failure rather than
/// overwrite anything.
NextPhase found_next_phase(const Path& folder, const Path& old, Armies armies, Diagnostics& warnings);

} // namespace vedette
