#pragma once

#include "pipeline/journal/history.hpp"
#include "pipeline/model/requests/pages.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette {

/// Brings the maps and pages under `out` up to date with the campaign's journal, for every audience.
/// Throws BadInput for a mistake in a template or a note, and Failure.
Rendered render(const Path& campaign_folder, const History& history, const Path& out, const Job& job = {});

} // namespace vedette
