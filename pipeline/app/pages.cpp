#include "pipeline/app/pages.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/reports/map/proof_sheet.hpp"
#include "pipeline/stages/archive/archive.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/stages/render/render.hpp"
#include "pipeline/stages/series/series_site.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::app {
namespace {

std::list<Turn> turns_at(const std::vector<const Workspace*>& phases, Need need, const Job& job) {
    std::list<Turn> turns;
    for (const Workspace* phase : phases) {
        turns.emplace_back(*phase, need, job);
    }
    return turns;
}

/// The bundle comes first, since it matters most and needs the folder to keep still.
Archived archive_of(const Series& series, const std::vector<const Workspace*>& workspaces,
                    const ArchiveRequest& request, const Job& job) {
    Diagnostics warnings;
    std::optional<Path> bundle;
    if (contains(request.parts, ArchivePart::bundle)) {
        const std::list<Turn> turns = turns_at(workspaces, Need::change, job);
        bundle = write_archive_bundle(series, annals_of(series, request.reader), request.out, warnings);
    }
    const std::list<Turn> turns = turns_at(workspaces, Need::export_files, job);
    const std::vector<Annals> phases = annals_of(series, request.reader);
    Archived archived = write_archive(series, phases, request.parts, request.out, job);
    archived.bundle = bundle;
    archived.warnings.add(warnings);
    return archived;
}

} // namespace

Rendered render_pages(Workspace& workspace, const Path& out, const Job& job) {
    Turn turn(workspace, Need::render, job);
    return render(workspace.folder(), turn.history(), out, job);
}

Rendered render_pages(SeriesWorkspace& series, const Path& out, const Job& job) {
    const std::list<Turn> turns = turns_at(series.phases(), Need::render, job);
    return render_series(series.series(), out, job);
}

Path draw_proof(Workspace& workspace, const Path& out) {
    Diagnostics diagnostics;
    const auto version = read_campaign(workspace.folder(), diagnostics);
    diagnostics.stop_on_errors();
    Path picture = out / "umpire/proof.png";
    write_file(picture, proof_sheet(*version.value().campaign->theatre, backdrops_in(workspace.folder())));
    return picture;
}

Archived make_archive(Workspace& workspace, const ArchiveRequest& request, const Job& job) {
    return archive_of(lone_campaign(workspace.folder()), {&workspace}, request, job);
}

Archived make_archive(SeriesWorkspace& series, const ArchiveRequest& request, const Job& job) {
    return archive_of(series.series(), series.phases(), request, job);
}

} // namespace vedette::app
