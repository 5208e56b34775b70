#pragma once

#include "pipeline/support/files.hpp"

namespace vedette {

struct Rendered {
    /// The front page of the public site.
    Path public_index;
    /// The umpire's page for the latest day.
    Path umpire_page;
    /// How many files were written, and how many that should no longer exist were removed.
    int written = 0;
    int removed = 0;
    /// Warnings about notes and pictures, or that Pandoc is missing; the pages named above are then Markdown.
    Diagnostics warnings;
};

/// Brings the maps and pages under `out` up to date with the campaign's journal, for every audience.
/// Throws BadInput for a mistake in a template or a note, and Failure.
Rendered render(const Path& campaign_folder, const Path& out);

} // namespace vedette
