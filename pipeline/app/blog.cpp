#include "pipeline/app/blog.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/stages/publish/files.hpp"
#include "pipeline/stages/publish/publishing.hpp"

#include <fmt/core.h>

namespace vedette::app {

Published publish(Workspace& workspace, const PublishRequest& request, const Listener& listener, const Job& job) {
    Turn turn(workspace, request.is_for_a_blog() && !request.dry_run ? Need::mail : Need::export_files, job);
    const PublishChoices choices{request, workspace.folder(), workspace.environment(), job, listener.news};
    Diagnostics told_by_check;
    Diagnostics warnings;
    Settings settings = turn.order_phase(told_by_check).settings();
    const Publication publication = gather_publication(turn.history(), std::move(settings), choices, warnings);
    listener.warnings(warnings);
    for (const std::string& title : publication.waiting) {
        listener.news({fmt::format("Held back until it is over, unless you name it: \"{}\".", title)});
    }

    Published published{static_cast<int>(publication.ready.size())};
    if (request.is_for_a_blog()) {
        published.changed =
            (request.to == Destination::wordpress ? publish_to_wordpress : publish_to_blogger)(publication, choices);
        return published;
    }
    published.folder = request.out / "publish" / name_of(request.to);
    published.changed = request.dry_run ? 0 : write_posts(publication.ready, published.folder, choices);
    if (!publication.chosen.empty()) {
        published.last_file = published.folder / file_of_post(publication.chosen.back(), request.to);
    }
    return published;
}

} // namespace vedette::app
