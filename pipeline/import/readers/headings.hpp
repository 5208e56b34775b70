#pragma once

#include "pipeline/import/readers/spreadsheet.hpp"

namespace vedette::intake {

/// Whether any kind of spreadsheet has a column that goes by it.
bool is_known_heading(const std::string& cell);

/// Makes one row of headings that take two, as where "Strength" stands over "Men" and "Guns".
void join_heading_rows(Csv& table);

struct SheetColumns {
    SheetKind kind = SheetKind::squares;
    /// The standard name for each heading; empty for one that is left out.
    std::vector<std::string> names;
};

/// A number of the umpire's takes its heading from any other meaning. Warns of each column that is left out. Nothing,
/// and no warning, if they are no spreadsheet's headings.
std::optional<SheetColumns> columns_under(const CsvRow& headings, const std::string& file, Diagnostics& diagnostics,
                                          const OwnNumbers& numbers);

} // namespace vedette::intake
