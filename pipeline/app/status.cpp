#include "pipeline/app/status.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/order_pad.hpp"
#include "pipeline/app/recorded_day.hpp"
#include "pipeline/app/stamps.hpp"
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

Board board_of(Workspace& workspace, const StatusRequest& request) {
    const std::string stamp = stamp_of_position(workspace);
    return board_of(workspace, status(workspace, request).view, stamp);
}

std::shared_ptr<const DispatchPage> dispatch_page(Workspace& workspace, int day, const std::string& reader) {
    const View then = status(workspace, {day}).view;
    const auto room = order_room(workspace);
    const bool is_latest = !then.clock.open && day + 1 == room->phase.day();
    const Audience audience = audience_called(reader, *then.theatre, is_latest ? room->players : then.players);
    if (!audience.side) {
        throw Failure("Only sides and players have dispatches.");
    }
    return dispatch_page(workspace, day, audience,
                         is_latest ? std::make_shared<const View>(room->phase.view(audience)) : nullptr);
}

} // namespace vedette::app
