#pragma once

#include "pipeline/import/readers/spreadsheet.hpp"

// Columns that are named after the umpire's own numbers. In a Record each is called as in "formation:fatigue".

namespace vedette::intake {

/// The name of the column under that heading, if that kind of sheet can have it; else empty.
std::string number_column(const std::string& heading, SheetKind kind, const OwnNumbers& numbers);
bool is_number_column(const std::string& column);

/// Those of that level, as `numbers` has them: "will 90, gold 20".
std::string numbers_in(const Record& row, Level level);

/// Notes them on a side or a formation, any of whose rows may give them. Rows that differ are a mistake.
void note_numbers(xml::Node& owner, const Record& row, Level level, Diagnostics& diagnostics);
/// Makes `numbers` of what was noted, on it and on all that is in it.
void gather_numbers(xml::Node& owner);

} // namespace vedette::intake
