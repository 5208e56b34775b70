#pragma once

#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// Whether its combat part is a game that is set out on a table.
bool has_table_sheet(const Battle& battle);

/// All that is needed to set a battle out with figures and play it; its one picture is the plan. Each corps's words of
/// deployment and order of march are on it as far as the view knows them, so the umpire's is for him alone.
Report table_sheet(const View& view, const Battle& battle);

} // namespace vedette
