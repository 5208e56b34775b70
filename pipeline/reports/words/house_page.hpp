#pragma once

#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// Gives a day's page all that the umpire's own rules add to it. Without any, each variable is empty.
void add_house_data(document::Data& data, const View& view, const Links& links);

/// For the terminal, a line each: what the rules did; and then what the umpire must not miss.
std::vector<std::string> house_cries(const View& view);
std::vector<std::string> house_alarms(const View& view);

} // namespace vedette
