#pragma once

#include "pipeline/support/cures.hpp"

namespace vedette::server {

/// The line, and then what can be done about it at the desk.
std::string words_of(const ReportLine& line);

} // namespace vedette::server
