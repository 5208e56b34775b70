#pragma once

#include "pipeline/reports/map/easel.hpp"
#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// "The battle of Colbitz, 4 May 1813"
std::string battle_title(const View& view, const Battle& battle);

/// The page of one of the view's battles: background, map, forces, losses and what followed.
Report battle_report(const Easel& easel, const Battle& battle, const Links& links);

} // namespace vedette
