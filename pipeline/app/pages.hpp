#pragma once

#include "pipeline/app/series_workspace.hpp"
#include "pipeline/model/requests/pages.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette::app {

/// Brings every audience's maps and pages up to date. If it is stopped, the next one finishes the work.
Rendered render_pages(Workspace& workspace, const Path& out, const Job& job = {});
Rendered render_pages(SeriesWorkspace& series, const Path& out, const Job& job = {});

/// Draws what Vedette believes about the map, and gives the file.
Path draw_proof(Workspace& workspace, const Path& out);

struct ArchiveRequest {
    /// "public", "umpire", or the name of a side.
    std::string reader = "public";
    std::vector<ArchivePart> parts;
    Path out;
};

Archived make_archive(Workspace& workspace, const ArchiveRequest& request, const Job& job = {});
Archived make_archive(SeriesWorkspace& series, const ArchiveRequest& request, const Job& job = {});

} // namespace vedette::app
