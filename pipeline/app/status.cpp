#include "pipeline/app/status.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/recorded_day.hpp"
#include "pipeline/reports/map/drawn_map.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/view/audience_names.hpp"

namespace vedette::app {

Status status(Workspace& workspace, const StatusRequest& request) {
    Turn turn(workspace, Need::read);
    const History& history = turn.history();
    const RecordedDay day = day_asked_for(history, request.day);
    Status found{day.view(Audience::umpire())};
    if (request.reader) {
        found.view =
            view_allowed(history, day, audience_called(*request.reader, *found.view.theatre, found.view.players));
    } else if (day.number() == history.last_day() && !history.revealed()) {
        found.outlook = outlook_from(found.view, workspace.folder(), turn.seal());
    }
    return found;
}

DrawnMap map_of(Workspace& workspace, const StatusRequest& request) {
    return draw_map(status(workspace, request).view, MapPainter(backdrops_in(workspace.folder())));
}

} // namespace vedette::app
