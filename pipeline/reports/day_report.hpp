#pragma once

#include "pipeline/reports/report.hpp"

namespace vedette {

class MapPainter;

/// What the picture of a report is drawn from and with. The pictures keep both alive.
struct Easel {
    std::shared_ptr<const View> view;
    std::shared_ptr<const MapPainter> painter;
};

/// The day's page of the diary, for the umpire or the public; for a side or a player, the dispatch, which opens with
/// a hand-over brief if he is `new_to_command` or a ruling has just given him one.
Report day_report(const Easel& easel, const Links& links, bool new_to_command = false);

/// The pieces that `wanted` picks, under a heading for each army or division, with a line for each.
document::List forces_data(const View& view, const Links& links, const std::function<bool(const Identity&)>& wanted);

} // namespace vedette
