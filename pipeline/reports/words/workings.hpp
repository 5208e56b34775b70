#pragma once

#include "pipeline/reports/words/report.hpp"

// How the umpire's own rules were worked out. All of it is for him alone, and is empty for any other reader.

namespace vedette {

/// "add fatigue: marched + d6, with marched 3 and a die of 4, gives 7"
std::string step_in_words(const Working& step);

/// Each warning that a rule gave, once, with whom it was for. Beyond `most` of those, the rest are counted.
std::vector<std::string> rule_warnings_of(const View& view, std::size_t most = 40);

/// Sets `workings`, with the first few lines of each rule, and `workings_url` if there are more.
void add_workings(document::Data& data, const View& view, const Links& links);

/// Every line, on a page beneath the day's. Nothing if the day's own page has them all.
std::optional<Report> workings_report(const View& view);

} // namespace vedette
