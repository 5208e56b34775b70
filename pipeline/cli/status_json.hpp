#pragma once

#include "pipeline/cli/json.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// Scripts rely on these keys: docs/scripting.md.
Json status_json(const View& view);

} // namespace vedette
