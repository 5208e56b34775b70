#pragma once

#include "pipeline/stages/render/render.hpp"
#include "pipeline/stages/series/series.hpp"

namespace vedette {

/// Renders each phase under `out`/phases/, and joins their public sites into `out`/public/, with a front page of
/// running totals and an index of every battle. `umpire_page` is the last phase's. Throws BadInput and Failure.
Rendered render_series(const Series& series, const Path& out, const Job& job);

} // namespace vedette
