#pragma once

#include "pipeline/cli/command.hpp"
#include "pipeline/model/requests/upkeep.hpp"

namespace vedette {

/// Fails only for a difference that a change in the rules does not explain.
Exit tell_verification(const Verification& found, const Arguments& arguments);

} // namespace vedette
