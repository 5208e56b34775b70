#pragma once

#include "pipeline/house/rules.hpp"

namespace vedette::house {

/// "2-4", "-5 to -4", "7", "6 or more", "1, 3". Empty if it is none of these.
std::vector<Span> spans_in(std::string_view typed);

/// Reports gaps, overlaps, rings, and chains of tables that are too long. False for either of the last two.
bool check_tables(const Rules& rules, Diagnostics& diagnostics);

} // namespace vedette::house
