#pragma once

#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// "day-004/beliefs"
std::string beliefs_folder(int day);

/// For the umpire alone: what each side and player believed, beside the truth. Those who believed the same share a
/// table. Nothing if there is no fog.
std::optional<Report> beliefs_report(const View& truth, const std::vector<const View*>& commanders);

/// Whether there is anything of his to put on that page.
bool is_in_the_dark(const View& truth, const View& commander);

} // namespace vedette
