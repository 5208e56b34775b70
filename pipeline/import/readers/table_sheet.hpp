#pragma once

#include "pipeline/import/readers/spreadsheet.hpp"

namespace vedette::intake {

/// A table of the umpire's, from a sheet with a column of throws.
struct TableSheet {
    std::string name;
    /// One `<table>`; or for a grid, one that chooses the column and then one for each.
    std::vector<xml::Node> tables;
    /// Its columns are odds.
    bool is_by_odds = false;
};

/// Gives a sheet's rows, parted at the headings that pass a test.
using SheetRows = std::function<std::optional<Csv>(const HeadingTest&)>;

/// Nothing, and no diagnostic, if it has not the headings of one. Throws BadInput.
std::optional<TableSheet> read_table_sheet(const SheetRows& rows, const std::string& name, const std::string& file,
                                           const OwnNumbers& numbers, Diagnostics& diagnostics);

} // namespace vedette::intake
