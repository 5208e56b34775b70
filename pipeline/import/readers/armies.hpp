#pragma once

#include "pipeline/import/readers/army_units.hpp"
#include "pipeline/import/readers/spreadsheet.hpp"

namespace vedette::intake {

/// A `<side>` for each in an order of battle. A blank side, army, corps or division is that of the row above.
std::vector<xml::Node> sides_of(const std::vector<Record>& rows, Reckoning reckoning, Diagnostics& diagnostics);

/// The rows of these sheets of an order of battle, however each is laid out, as `sides_of` takes them: with a side
/// and a corps, and without totals or remarks.
std::vector<Record> army_rows_of(std::vector<Spreadsheet> sheets, Diagnostics& diagnostics);

/// The rows that an order of battle typed as a list stands for: "1 Infantry Brigade - CA FB SB" under a corps's name.
/// None, if it has no unit under a corps.
std::vector<Record> read_army_list(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// Puts each player in his side, or else in the side of what he commands. That may be named by its general.
void seat_players(const std::vector<Record>& players, std::vector<xml::Node>& sides, Diagnostics& diagnostics);

} // namespace vedette::intake
