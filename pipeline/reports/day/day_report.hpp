#pragma once

#include "pipeline/reports/map/easel.hpp"
#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// The day's page of the diary, for the umpire or the public; for a side or a player, the dispatch, which opens with
/// a hand-over brief if he is `new_to_command` or a ruling has just given him one.
Report day_report(const Easel& easel, const Links& links, bool new_to_command = false);

} // namespace vedette
