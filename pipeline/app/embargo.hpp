#pragma once

#include "pipeline/app/playing.hpp"

// An umpire who plays a day at the desk may yet take it back. So the players' pages stay at the day before, until he
// sends the dispatches or lifts the embargo.

namespace vedette::app {

/// `play_days` for one day, which is kept from the players' pages. If nothing is played, nothing more is kept from
/// them.
DaysPlayed play_under_embargo(Workspace& workspace, const DayRequest& request, const Listener& listener,
                              const Job& job);
/// On that day and those before it, if there is one.
void lift_embargo(Workspace& workspace, int day);
/// The latest day, if it is kept from them.
std::optional<int> embargoed_day(Workspace& workspace);
/// Of a journal that goes up to `latest`. Several days are kept back if he has played on without sending any.
int last_day_shown(const Workspace& workspace, int latest);
/// For when a day has been taken back.
void drop_embargo_on_unplayed_day(Workspace& workspace);

} // namespace vedette::app
